#include "engine/nostr/shared_tags.hpp"

#include "engine/nostr/tags.hpp"
#include "engine/nostr/values.hpp"

namespace sanki::nostr {
namespace {

std::optional<Designation> read_designation(const Event& event) {
    const Tags relays(event, "timing_relay");
    const Tags timestampers(event, "p", "timestamper");
    if (relays.size() + timestampers.size() != 1) return std::nullopt;
    if (const auto key = timestampers.sole_key()) return *key;
    if (!relays.sole_value().starts_with("wss://")) return std::nullopt;
    return RelayUrl(relays.sole_value());
}

std::optional<Period> read_period(const Tag& tag) {
    if (tag.size() < 2 || tag.size() > 4) return std::nullopt;
    Period period;
    for (std::size_t index = 1; index < tag.size(); ++index) {
        const auto decimal = parse_decimal(tag[index]);
        if (!decimal || *decimal >= std::uint64_t{time_limit}) return std::nullopt;
        const auto value = static_cast<std::int64_t>(*decimal);
        if (index == 1) period.duration = Seconds{value};
        if (index == 2) period.increment = Seconds{value};
        if (index == 3) period.plies = value;
    }
    return period;
}

/// Element 2 of each player's tag, if there are exactly two tags of that name, one for each.
std::optional<std::array<std::string_view, 2>> read_for_each(const Event& event, std::string_view name,
                                                             const KeyPair& players) {
    const Tags tags(event, name);
    if (tags.size() != 2) return std::nullopt;
    for (const std::size_t lead : {0, 1}) {
        const Tag& one = tags[lead];
        const Tag& other = tags[1 - lead];
        if (PublicKey::parse(element(one, 1)) == players[0] && PublicKey::parse(element(other, 1)) == players[1]) {
            return std::array{element(one, 2), element(other, 2)};
        }
    }
    return std::nullopt;
}

}  // namespace

Standing check_work(const Event& event) {
    const Tags nonces(event, "nonce");
    if (nonces.size() != 1 || nonces[0].size() < 3) return Cause::NoNonce;
    const auto committed = parse_difficulty(nonces[0][2]);
    if (!committed) return Cause::BadDifficulty;
    return difficulty_of(event.id) >= *committed ? conforming : Cause::TooLittleWork;
}

Checked<std::string> read_game(const Event& event) {
    auto game = parse_identifier(Tags(event, "game").sole_value());
    if (!game) return tl::unexpected(Cause::BadGame);
    return std::move(*game);
}

Checked<MatchTerms> read_match_terms(const Event& event) {
    auto game = read_game(event);
    if (!game) return tl::unexpected(game.error());
    const auto rules = Tags(event, "e", "rules").sole_id();
    if (!rules) return tl::unexpected(Cause::BadRules);
    auto designation = read_designation(event);
    if (!designation) return tl::unexpected(Cause::BadDesignation);
    return MatchTerms{std::move(*game), *rules, std::move(*designation)};
}

Checked<TimeControl> read_time_control(const Event& event) {
    TimeControl control;
    for (const Tag* tag : Tags(event, "time_control")) {
        const auto period = read_period(*tag);
        if (!period) return tl::unexpected(Cause::BadTimeControl);
        control.push_back(*period);
    }
    if (!is_valid(control)) return tl::unexpected(Cause::BadTimeControl);
    return control;
}

std::optional<KeyPair> read_players(const Event& event) {
    const Tags tags(event, "p", "player");
    if (tags.size() != 2) return std::nullopt;
    const auto one = PublicKey::parse(tags[0][1]);
    const auto other = PublicKey::parse(tags[1][1]);
    if (!one || !other || one == other) return std::nullopt;
    return KeyPair{*one, *other};
}

std::optional<Seat> read_seating(const Event& event, const KeyPair& players) {
    const auto names = read_for_each(event, "seat", players);
    if (!names) return std::nullopt;
    const auto seat = parse_seat_name(names->front());
    return seat && names->back() == name(opponent(*seat)) ? seat : std::nullopt;
}

std::optional<Lineup> read_lineup(const Event& event, const KeyPair& players) {
    const auto lead = read_seating(event, players);
    const auto names = read_for_each(event, "variant", players);
    if (!lead || !names) return std::nullopt;
    Lineup lineup;
    for (const Seat seat : seats) {
        const std::size_t index = seat == *lead ? 0 : 1;
        auto variant = parse_identifier((*names)[index]);
        if (!variant) return std::nullopt;
        lineup.players[seat] = players[index];
        lineup.variants[seat] = std::move(*variant);
    }
    return lineup;
}

}  // namespace sanki::nostr
