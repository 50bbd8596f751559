#pragma once

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"

namespace sanki {

/// The token that the side to move would drop under this name, or none (DROP-1, ODD-11).
Token token_to_drop(const Position& position, Actor actor);

/// The files on which the side to move already has a Fu (DROP-4).
Bitboard nifu_squares(const Position& position);

/// Where a token of the side to move may be dropped, check aside (DROP-2 to DROP-4).
Bitboard drop_reach(const Position& position, Token token);

/// CHECK-3 for a drop, by making it.
bool drop_leaves_check(const Position& position, Token token, Square to);

/// DROP-5, ODD-14
bool is_uchifuzume(const Position& position, Token token, Square to);

}  // namespace sanki
