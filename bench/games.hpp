#pragma once

#include "engine/session/session.hpp"
#include "properties/harness/random.hpp"

namespace sanki::bench {

/// From 0 to 8, chess against chess first.
Pairing pairing_number(std::size_t number);

EventId random_id(Random& random);

/// A self-timed game of random legal moves, one a second, to its end or to `half_moves`.
Session random_game(Pairing pairing, int half_moves, Random& random);

/// Names a timestamper, and has it attest each Ply at its date.
void attest_plies(Session& session, Random& random);

}  // namespace sanki::bench
