#pragma once

#include "suite/run/batches.hpp"
#include "suite/run/run_state.hpp"

namespace sanki {

/// False for a generated vector, which cites what it was chosen for: that need not be what an answer gets wrong.
bool cites_its_subject(const Case& vector);

/// How a reply stands to a case's response, which may be given by its digest.
Match match(const Case& vector, const Reply& reply);

/// Runs the chosen cases of the run's files, reading as it goes. Throws if a file cannot be read, a path holds no
/// case, or an id was chosen that nothing has.
void run_vectors(Registrations registrations, const Scope& scope, const Subject& subject, Batches& batches,
                 RunState& state);

}  // namespace sanki
