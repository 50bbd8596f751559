#pragma once

#include "engine/session/replay.hpp"
#include "suite/systems/explanation.hpp"

namespace sanki {

/// The seat's name, or "stranger".
std::string lane_of(const Terms& terms, const PublicKey& signer);

/// Adds every Ply to the timeline, and to the account slot by slot, with what became of it at the cutoff.
void explain_slots(const Replay& replay, Instant cutoff, Explanation& explanation);

}  // namespace sanki
