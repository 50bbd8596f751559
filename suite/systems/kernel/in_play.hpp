#pragma once

#include <span>
#include <vector>

#include "suite/systems/registration.hpp"

namespace sanki {

/// The topic `in-play`: the named position vectors again, for a client that has only the session operations. A move
/// becomes a Ply that must be played or passed over, and a status a position that the replay must reach and classify.
std::vector<NamedVector> positions_in_play(std::span<const NamedVector> named);

}  // namespace sanki
