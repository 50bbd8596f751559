#pragma once

#include "suite/faults/detection.hpp"
#include "suite/run/worker_pool.hpp"

namespace sanki {

using VectorsBySystem = std::map<const RuleSystem*, std::vector<Case>>;

/// Every system has an entry. Throws if a file cannot be read.
VectorsBySystem load_vectors(Registrations registrations, const std::vector<std::filesystem::path>& paths);

/// Whether a case that binds as much as the fault does gets a wrong answer from it.
bool shows(const Fault& fault, const Case& asked);

// The parts of a detection. They use the pool for its threads, and ask its implementations nothing.

void detect_with_generated_cases(Registrations registrations, WorkerPool& pool, Detection& detection);
void detect_with_vectors(const VectorsBySystem& vectors, WorkerPool& pool, Detection& detection);
void tabulate_vectors(Registrations registrations, const VectorsBySystem& vectors, WorkerPool& pool,
                      Detection& detection);

}  // namespace sanki
