#pragma once

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"

namespace sanki {

/// The board seen from the other side: ranks reversed, and every piece, hand and variant given to the other seat.
Position swap_colours(const Position& position);
Move swap_colours(Move move);

}  // namespace sanki
