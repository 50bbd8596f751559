#pragma once

#include "suite/run/run_state.hpp"
#include "suite/run/worker_pool.hpp"

namespace sanki {

/// Draws the run's cases, and holds each to the reference and to the laws whose turn it is.
void run_generated(Registrations registrations, const Scope& scope, WorkerPool& pool, RunState& state);

}  // namespace sanki
