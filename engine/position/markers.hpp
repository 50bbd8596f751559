#pragma once

#include "engine/position/position.hpp"

namespace sanki {

/// What the marker passes need to know about the move that was just made.
struct LastMove {
    Seat mover = Seat::First;
    Bitboard landed = 0;  ///< The squares on which it put a piece.
    bool double_step = false;
    bool by_royal_letter = false;  ///< It was a move of a `K` or a `G`.
};

/// The four passes of MARK-1.
void update_markers(Position& position, const LastMove& move);

}  // namespace sanki
