#pragma once

#include "engine/quaternity/position.hpp"

namespace sanki::quaternity {

/// Whether an action that advances the turn is vetoed for leading to this position (QGUARD-1, QGUARD-2).
bool is_vetoed(const Position& after);

/// QGUARD-3
bool is_stuck(const Position& position);

}  // namespace sanki::quaternity
