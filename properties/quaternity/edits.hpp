#pragma once

#include "engine/quaternity/position.hpp"
#include "properties/quaternity/plan.hpp"

namespace sanki::quaternity {

/// Applies a choice that edits a position, unless that would make it invalid. Other choices do nothing.
void edit(Position& position, const Choice& choice);

}  // namespace sanki::quaternity
