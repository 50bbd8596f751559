#include "suite/systems/nostr/scripted_game.hpp"

#include "properties/nostr/endings.hpp"
#include "properties/nostr/split.hpp"

namespace sanki::nostr {

Publication publish_script(const Script& script) {
    Session session;
    Terms& terms = session.terms;
    terms.players = {{PublicKey::filled(1), PublicKey::filled(2)}};
    if (script.attested) terms.timestamper = PublicKey::filled(3);
    terms.time_control = {{Seconds{300}, Seconds{3}, {}}};
    terms.position = initial_position(script.variants);
    terms.start = script.start;
    std::int64_t half_move = 1;
    Instant at = terms.start;
    for (const std::string& move : split(script.moves, ' ')) {
        at += Seconds{10};
        const EventId id{sha256(std::to_string(unix_seconds(at)))};
        session.plies.push_back({id, terms.players[seat_on_move(half_move)], terms.id, step_of(half_move),
                                 move.ends_with('='), content_of_move(move), at});
        if (script.attested) session.attestations.push_back({{}, *terms.timestamper, id, at});
        if (!move.ends_with('?')) ++half_move;
    }
    return {session, {.difficulty = script.difficulty}};
}

}  // namespace sanki::nostr
