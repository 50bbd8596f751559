#pragma once

#include "suite/process/interruption.hpp"
#include "suite/run/results.hpp"
#include "suite/run/subject.hpp"

namespace sanki {

/// Tests an implementation: its packaging if it is a module, then vectors, then generated cases.
///
/// Raising `interruption` ends the run with the results so far, and a run that stops early raises it itself, so the
/// subject should wait on the same one. Throws if the test cannot be run.
RunResults run_check(Registrations registrations, const Subject& subject, const RunOptions& options,
                     Interruption& interruption);

}  // namespace sanki
