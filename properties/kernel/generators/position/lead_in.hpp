#pragma once

#include "properties/kernel/generators/position/setup.hpp"

namespace sanki {

/// Takes back up to `length` moves that could have led to the start, and puts them at the head of the script. Play
/// backwards is how a chosen ending comes to fall on a chosen half-move. If `quiet_tail` is not 0, that many of the
/// last moves leave the quiet counter running, and a capture comes before them and then often enough for HIST-2.
void lead_in(Setup& setup, Random& random, int length, int quiet_tail);

}  // namespace sanki
