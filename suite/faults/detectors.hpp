#pragma once

#include "suite/faults/detection.hpp"
#include "suite/run/worker_pool.hpp"

namespace sanki {

// The two halves of a detection. They use the pool for its threads, and ask its implementations nothing.

void detect_with_generated_cases(Registrations registrations, WorkerPool& pool, Detection& detection);
void detect_with_vectors(Registrations registrations, WorkerPool& pool, Detection& detection);

}  // namespace sanki
