#pragma once

#include "engine/position/position.hpp"

namespace sanki {

/// Whether the side to move of a regular position has no pseudo-legal move (SET-3). It generates no move, and shares
/// nothing with the engine: every move begins with a first step or a leap, so it is enough to find each one barred.
bool is_walled_in(const Position& position);

}  // namespace sanki
