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
            if ((std::ranges::count(vector.rules, fault.rule) > 0) == citing && shows(fault, vector)) {
                found.vectors.push_back(vector.id);
            }
        }
    }
}

}  // namespace

bool shows(const Fault& fault, const Case& asked) {
    if (asked.level > fault.level) return false;
    const Match result = match(asked, fault.answer(asked.request));
    return result == Match::Different || (result == Match::Respelt && fault.level >= Level::Abi);
}

VectorsBySystem load_vectors(Registrations registrations, const std::vector<std::filesystem::path>& paths) {
    VectorsBySystem by_system;
    for (const Registration& registration : registrations) by_system[registration.system] = {};
    for (const auto& path : paths) {
        or_throw(read_cases(path, [&](Case&& vector) {
            by_system[owner_of(registrations, operation_of(vector.request)).system].push_back(std::move(vector));
            return true;
        }));
    }
    return by_system;
}

void detect_with_vectors(const VectorsBySystem& vectors, WorkerPool& pool, Detection& detection) {
    pool.perform([&] {
        for (FaultFindings& found : detection.faults) {
            pool.submit([&found, &detection,
                         own = &vectors.at(found.system)](Implementation& /*unused*/) -> WorkerPool::Commit {
                find_catching_vectors(*own, detection.options.is_thorough, found);
                return {};
            });
        }
    });
}

}  // namespace sanki
