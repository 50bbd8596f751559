#include <algorithm>

#include "engine/nostr/records.hpp"
#include "engine/nostr/shared_tags.hpp"
#include "engine/nostr/tags.hpp"
#include "engine/nostr/values.hpp"

namespace sanki::nostr {
namespace {

bool is_abi_name(std::string_view text) {
    const auto is_visible = [](unsigned char byte) { return byte >= 0x21 && byte <= 0x7E; };
    return !text.empty() && text.size() <= 64 && std::ranges::all_of(text, is_visible);
}

/// RS-3
bool has_sound_links(const Event& event) {
    for (const Tag* url : Tags(event, "url")) {
        if (element(*url, 1).empty()) return false;
    }
    const Tags spec(event, "spec");
    const Tags source(event, "source");
    return (spec.empty() || spec.sole_id()) &&
           (source.empty() || (!source.sole_value().empty() && !element(source[0], 2).empty()));
}

/// MATCH-1 to MATCH-4, and a deadline after the event's own date.
Checked<Proposal> read_proposal(const Event& event, std::string_view deadline_tag, Cause bad_deadline) {
    auto terms = read_match_terms(event);
    if (!terms) return tl::unexpected(terms.error());
    auto control = read_time_control(event);
    if (!control) return tl::unexpected(control.error());
    const auto deadline = parse_decimal(Tags(event, deadline_tag).sole_value());
    if (!deadline || *deadline <= static_cast<std::uint64_t>(event.created_at)) return tl::unexpected(bad_deadline);
    return Proposal{std::move(*terms), std::move(*control), {*deadline}};
}

/// DC-2 and DC-5, which OC-1 asks too.
Checked<Proposal> read_challenge_proposal(const Event& event) {
    if (const Standing work = check_work(event)) return tl::unexpected(*work);
    if (!Tags(event, "expiration").empty()) return tl::unexpected(Cause::BadAcceptUntil);
    return read_proposal(event, "accept_until", Cause::BadAcceptUntil);
}

std::size_t p_tags_besides_timestamper(const Event& event) {
    return Tags(event, "p").size() - Tags(event, "p", "timestamper").size();
}

/// The one key that a challenge is addressed to. Neither it nor the timestamper is the signer (DC-1, OC-1).
std::optional<PublicKey> read_addressee(const Event& event, std::string_view marker, const MatchTerms& terms) {
    if (p_tags_besides_timestamper(event) != 1 || terms.designation == Designation(event.pubkey)) return std::nullopt;
    const auto key = Tags(event, "p", marker).sole_key();
    return key == event.pubkey ? std::nullopt : key;
}

/// DC-3 and OC-2, which differ in how a tag says whose variant it is.
std::optional<Wishes> read_wishes(const Event& event, std::string_view own, std::string_view opponent) {
    Wishes wishes;
    for (const Tag* tag : Tags(event, "variant")) {
        const std::string_view whose = element(*tag, 1);
        const auto variant = parse_identifier(element(*tag, 2));
        std::string& wish = whose == own ? wishes.own : wishes.opponent;
        if (tag->size() != 3 || !variant || (whose != own && whose != opponent) || !wish.empty()) return std::nullopt;
        wish = *variant;
    }
    return wishes;
}

/// OC-2
bool is_filter(const Tag& tag) {
    if (tag.size() == 2) return tag[1] == "everyone" || tag[1] == "following";
    if (tag.size() != 6 || tag[1] != "rating") return false;
    const std::uint64_t gap = parse_decimal(tag[2]).value_or(0);
    return gap >= 1 && gap <= 1000 && PublicKey::parse(tag[3]) && (tag[4] == "3426" || tag[4] == "3427") &&
           (tag[5] == "pergame" || tag[5] == "pervariant");
}

}  // namespace

std::optional<Seat> Lineup::seat_of(const PublicKey& key) const {
    if (key == players[Seat::First]) return Seat::First;
    return key == players[Seat::Second] ? std::optional(Seat::Second) : std::nullopt;
}

bool Wishes::granted_by(const Lineup& lineup, Seat signer) const {
    return (own.empty() || own == lineup.variants[signer]) &&
           (opponent.empty() || opponent == lineup.variants[sanki::opponent(signer)]);
}

Checked<RuleSystemRecord> read_rule_system(const Event& event) {
    auto game = read_game(event);
    if (!game) return tl::unexpected(game.error());
    if (!Tags(event, "x").sole_id() || !is_abi_name(Tags(event, "abi").sole_value())) {
        return tl::unexpected(Cause::BadModule);
    }
    if (Tags(event, "nonce").size() != 1 || !Tags(event, "expiration").empty() || event.content.size() > 4096 ||
        !is_clean_text(event.content)) {
        return tl::unexpected(Cause::BadRuleSystemForm);
    }
    if (!has_sound_links(event)) return tl::unexpected(Cause::BadRuleSystemLinks);
    return RuleSystemRecord{std::move(*game)};
}

Checked<ChallengeRecord> read_challenge(const Event& event) {
    auto proposal = read_challenge_proposal(event);
    if (!proposal) return tl::unexpected(proposal.error());
    const auto opponent = read_addressee(event, "opponent", proposal->terms);
    if (!opponent || proposal->terms.designation == Designation(*opponent)) return tl::unexpected(Cause::BadOpponent);
    auto wishes = read_wishes(event, event.pubkey.hex(), opponent->hex());
    if (!wishes) return tl::unexpected(Cause::BadVariantTerm);
    const Tags seat_tags(event, "seat");
    const auto seat = parse_seat_name(seat_tags.sole_value());
    if (!seat && !seat_tags.empty()) return tl::unexpected(Cause::BadSeatTerm);
    if (count_code_points(event.content) > 255 || !is_clean_text(event.content))
        return tl::unexpected(Cause::BadMessage);

    std::optional<RematchLink> rematch;
    if (const std::size_t links = Tags(event, "e").size(); links != 1) {
        const auto rematch_of = Tags(event, "e", "rematch_of").sole_id();
        const auto concluded_by = Tags(event, "e", "concluded_by").sole_id();
        const bool fixes_lineup = seat && !wishes->own.empty() && !wishes->opponent.empty();
        if (links != 3 || !rematch_of || !concluded_by || !fixes_lineup)
            return tl::unexpected(Cause::BadChallengeLinks);
        rematch = RematchLink{*rematch_of, *concluded_by};
    }
    return ChallengeRecord{std::move(*proposal), *opponent, std::move(*wishes), seat, rematch};
}

Checked<EntryRecord> read_entry(const Event& event) {
    auto proposal = read_challenge_proposal(event);
    if (!proposal) return tl::unexpected(proposal.error());
    const auto matchmaker = read_addressee(event, "matchmaker", proposal->terms);
    if (!matchmaker || Tags(event, "e").size() != 1 || !event.content.empty()) return tl::unexpected(Cause::BadEntry);
    auto wishes = read_wishes(event, "self", "opponent");
    const Tags filters(event, "filter");
    const bool sound_filter = filters.empty() || (filters.size() == 1 && is_filter(filters[0]));
    if (!wishes || !sound_filter) return tl::unexpected(Cause::BadEntryTerm);
    return EntryRecord{std::move(*proposal), *matchmaker, std::move(*wishes)};
}

Checked<PairingRecord> read_pairing(const Event& event) {
    auto proposal = read_proposal(event, "found_until", Cause::BadFoundUntil);
    if (!proposal) return tl::unexpected(proposal.error());
    const Tags entries(event, "e", "open_challenge");
    if (entries.size() != 2 || Tags(event, "e").size() != 3) return tl::unexpected(Cause::BadPairingForm);
    const auto one = EventId::parse(entries[0][1]);
    const auto other = EventId::parse(entries[1][1]);
    if (!one || !other || !event.content.empty()) return tl::unexpected(Cause::BadPairingForm);
    const auto players = read_players(event);
    if (!players || p_tags_besides_timestamper(event) != 2 || std::ranges::count(*players, event.pubkey) != 0) {
        return tl::unexpected(Cause::BadPairingPlayers);
    }
    auto lineup = read_lineup(event, *players);
    if (!lineup) return tl::unexpected(Cause::BadPairingSeats);
    return PairingRecord{std::move(*proposal), {*one, *other}, std::move(*lineup)};
}

}  // namespace sanki::nostr
