#pragma once

#include "engine/session/replay.hpp"
#include "properties/kernel/generators/session/events.hpp"

namespace sanki {

Claim claim_for(const Replay& replay, Claiming claiming, Seat invoker, Instant cutoff);

}  // namespace sanki
