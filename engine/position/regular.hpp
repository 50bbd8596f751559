#pragma once

#include "engine/position/position.hpp"

namespace sanki {

/// Whether no ODD rule bears on the position. docs/levels.md lists the conditions.
bool is_regular(const Position& position);

}  // namespace sanki
