#pragma once

#include "suite/run/crew.hpp"
#include "suite/run/ledger.hpp"

namespace sanki {

/// Draws the run's cases, and holds each to the reference and to the laws whose turn it is.
void run_generated(Registrations registrations, const Scope& scope, Crew& crew, Ledger& ledger);

}  // namespace sanki
