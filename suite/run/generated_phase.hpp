#pragma once

#include "suite/run/batches.hpp"
#include "suite/run/run_state.hpp"

namespace sanki {

/// Draws the run's cases, and holds each to the reference and to the laws whose turn it is.
void run_generated(Registrations registrations, const Scope& scope, Batches& batches, RunState& state);

}  // namespace sanki
