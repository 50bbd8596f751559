#pragma once

#include <cstdint>

#include "engine/position/position.hpp"

namespace sanki {

/// The leaves of the tree of distinct legal moves, `depth` half-moves deep. Draws do not stop the count (SET-2).
std::uint64_t perft(const Position& position, unsigned depth);

}  // namespace sanki
