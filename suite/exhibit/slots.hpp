#pragma once

#include "engine/session/replay.hpp"
#include "suite/system/exhibit.hpp"

namespace sanki {

/// The seat's name, or "stranger".
std::string lane_of(const Terms& terms, const PublicKey& signer);

/// Adds every Ply to the timeline, and to the account slot by slot, with what became of it at the cutoff.
void exhibit_slots(const Replay& replay, Instant cutoff, Exhibit& exhibit);

}  // namespace sanki
