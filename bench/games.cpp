#include "bench/games.hpp"

#include "engine/position/move_list.hpp"
#include "engine/session/history.hpp"

namespace sanki::bench {

Pairing pairing_number(std::size_t number) { return {{variants[number / 3 % 3], variants[number % 3]}}; }

EventId random_id(Random& random) {
    EventId id;
    for (std::uint8_t& byte : id.bytes) byte = random.byte();
    return id;
}

Session random_game(Pairing pairing, int half_moves, Random& random) {
    Session session;
    Terms& terms = session.terms;
    terms.id = random_id(random);
    terms.players = {{PublicKey::filled(1), PublicKey::filled(2)}};
    terms.time_control = {{Seconds{300}, Seconds{3}, {}}};
    terms.position = initial_position(pairing);
    terms.start = instant(1'700'000'000 + random.between(0, 10'000'000));
    History history(terms.position);
    for (int half_move = 1; half_move <= half_moves; ++half_move) {
        const Move move = random.pick(legal_moves(history.position()));
        session.plies.push_back({random_id(random), terms.players[seat_on_move(half_move)], terms.id,
                                 step_of(half_move), false, to_content(move), terms.start + Seconds{half_move}});
        if (history.advance(move)) break;
    }
    return session;
}

void attest_plies(Session& session, Random& random) {
    const PublicKey timestamper = PublicKey::filled(3);
    session.terms.timestamper = timestamper;
    for (const Ply& ply : session.plies) {
        session.attestations.push_back({random_id(random), timestamper, ply.id, ply.created_at});
    }
}

}  // namespace sanki::bench
