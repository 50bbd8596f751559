#include <algorithm>

#include "properties/harness/operation.hpp"
#include "suite/cases/reader.hpp"
#include "suite/faults/detectors.hpp"
#include "suite/run/vector_phase.hpp"

namespace sanki {
namespace {

/// The vectors that cite the fault's rule are all tried; of the others, only as many as it takes to find one.
void find_catching_vectors(const std::vector<Case>& vectors, bool is_thorough, FaultFindings& found) {
    const Fault& fault = *found.fault;
    for (const bool citing : {true, false}) {
        for (const Case& vector : vectors) {
            if (!citing && !is_thorough && !found.vectors.empty()) return;
            if (vector.level > fault.level || (std::ranges::count(vector.rules, fault.rule) > 0) != citing) continue;
            const Match result = match(vector, fault.answer(vector.request));
            if (result == Match::Different || (result == Match::Respelt && fault.level >= Level::Abi)) {
                found.vectors.push_back(vector.id);
            }
        }
    }
}

}  // namespace

void detect_with_vectors(Registrations registrations, WorkerPool& pool, Detection& detection) {
    std::map<const RuleSystem*, std::vector<Case>> by_system;
    for (const auto& path : detection.options.vector_paths) {
        or_throw(read_cases(path, [&](Case&& vector) {
            by_system[owner_of(registrations, operation_of(vector.request)).system].push_back(std::move(vector));
            return true;
        }));
    }
    pool.perform([&] {
        for (FaultFindings& found : detection.faults) {
            pool.submit([&found, &detection,
                         vectors = &by_system[found.system]](Implementation& /*unused*/) -> WorkerPool::Commit {
                find_catching_vectors(*vectors, detection.options.is_thorough, found);
                return {};
            });
        }
    });
}

}  // namespace sanki
