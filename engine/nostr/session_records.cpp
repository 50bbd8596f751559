#include <algorithm>

#include "engine/nostr/records.hpp"
#include "engine/nostr/shared_tags.hpp"
#include "engine/nostr/tags.hpp"
#include "engine/nostr/values.hpp"
#include "engine/position/feen.hpp"

namespace sanki::nostr {
namespace {

/// GS-8
std::optional<Pairing> prescribed_pairing(const Lineup& lineup, std::string_view content) {
    const auto first = parse_variant(lineup.variants[Seat::First]);
    const auto second = parse_variant(lineup.variants[Seat::Second]);
    if (!first || !second) return std::nullopt;
    const Pairing pairing{{*first, *second}};
    return content == to_feen(initial_position(pairing)) ? std::optional(pairing) : std::nullopt;
}

/// PLY-1, C3425-1
bool names_one_session(const Event& event) {
    return Tags(event, "e").size() == 1 && Tags(event, "e", "game_session").sole_id();
}

/// ATT-5
bool is_session_marker(std::string_view marker) {
    constexpr std::string_view suffix = ":session";
    return marker.size() > suffix.size() && marker.ends_with(suffix);
}

struct Score {
    PublicKey key;
    std::uint8_t value;
};

/// One `result` tag of C3425-6.
std::optional<Score> read_score(const Tag& result, const Tags& people) {
    const auto key = PublicKey::parse(element(result, 1));
    const auto value = parse_decimal(element(result, 2));
    if (!key || !value || *value > 100) return std::nullopt;
    if (std::ranges::none_of(people, [&](const Tag* tag) { return element(*tag, 1) == result[1]; }))
        return std::nullopt;
    return Score{*key, static_cast<std::uint8_t>(*value)};
}

}  // namespace

Checked<SessionRecord> read_session(const Event& event) {
    auto terms = read_match_terms(event);
    if (!terms) return tl::unexpected(terms.error());
    const auto challenge = Tags(event, "e", "direct_challenge").sole_id();
    const auto founding = challenge ? challenge : Tags(event, "e", "pairing").sole_id();
    if (!founding || Tags(event, "e").size() != 2) return tl::unexpected(Cause::BadSessionLinks);
    const auto players = read_players(event);
    if (!players || std::ranges::count(*players, event.pubkey) == 0) return tl::unexpected(Cause::BadSessionPlayers);
    auto lineup = read_lineup(event, *players);
    if (!lineup) return tl::unexpected(Cause::BadSessionSeats);
    if (event.content.empty() || event.content.size() > 4096) return tl::unexpected(Cause::BadSessionForm);

    std::optional<Instant> start_at;
    if (const Tags starts(event, "start_at"); !starts.empty()) {
        const auto start = parse_decimal(starts.sole_value());
        if (!start) return tl::unexpected(Cause::BadSessionForm);
        if (*start >= std::uint64_t{time_limit}) return tl::unexpected(Cause::TimeOutOfRange);
        start_at = instant(static_cast<std::int64_t>(*start));
    }
    const auto kind = challenge ? EventKind::DirectChallenge : EventKind::Pairing;
    const auto pairing = prescribed_pairing(*lineup, event.content);
    return SessionRecord{*founding, kind, std::move(*terms), std::move(*lineup), start_at, pairing};
}

Checked<PlyRecord> read_ply(const Event& event) {
    if (!names_one_session(event)) return tl::unexpected(Cause::BadPlyLink);
    const std::uint64_t step = parse_decimal(Tags(event, "step").sole_value()).value_or(0);
    if (step == 0) return tl::unexpected(Cause::BadStep);
    const Tags draws(event, "draw");
    if (draws.size() > 1 || (!draws.empty() && draws[0].size() != 1)) return tl::unexpected(Cause::BadDrawTag);
    if (!is_ply_content(event.content)) return tl::unexpected(Cause::BadPlyContent);
    if (const Standing work = check_work(event)) return tl::unexpected(*work);
    const auto opponent = Tags(event, "p").size() == 1 ? Tags(event, "p", "opponent").sole_key() : std::nullopt;
    return PlyRecord{step, event.content, !draws.empty(), opponent};
}

Checked<AttestationRecord> read_attestation(const Event& event) {
    const auto attests = Tags(event, "e", "attests").sole_id();
    if (!attests) return tl::unexpected(Cause::BadAttestsTag);
    if (!event.content.empty()) return tl::unexpected(Cause::AttestationWithContent);
    if (event.created_at >= time_limit) return tl::unexpected(Cause::TimeOutOfRange);
    AttestationRecord record{*attests, {}};
    for (const Tag* tag : Tags(event, "e")) {
        if (!is_session_marker(marker_of(*tag))) continue;
        if (const auto session = EventId::parse(element(*tag, 1))) record.sessions.push_back(*session);
    }
    return record;
}

Checked<ConclusionRecord> read_conclusion(const Event& event) {
    if (!names_one_session(event)) return tl::unexpected(Cause::BadConclusionLink);
    const Tags people(event, "p");
    const Tags results(event, "result");
    if (results.size() != 2) return tl::unexpected(Cause::BadResults);
    const auto one = read_score(results[0], people);
    const auto other = read_score(results[1], people);
    if (!one || !other || one->key == other->key || one->value + other->value != 100) {
        return tl::unexpected(Cause::BadResults);
    }
    if (!is_status_word(event.content)) return tl::unexpected(Cause::BadStatus);
    if (const Standing work = check_work(event)) return tl::unexpected(*work);
    const KeyPair keys{one->key, other->key};
    const bool keys_are_players = people.size() == 2 && read_players(event);
    return ConclusionRecord{event.content, keys, one->value, keys_are_players, read_seating(event, keys)};
}

std::optional<Claim> ConclusionRecord::claim() const {
    if (!seat) return std::nullopt;
    Claim claim{status, {}};
    claim.scores[*seat] = score;
    claim.scores[opponent(*seat)] = 100 - score;
    return claim;
}

std::optional<EventId> intended_session(const Event& event) {
    const Tags marked(event, "e", "game_session");
    for (const Tag* tag : marked.empty() ? Tags(event, "e") : marked) {
        if (const auto id = EventId::parse(element(*tag, 1))) return id;
    }
    return std::nullopt;
}

}  // namespace sanki::nostr
