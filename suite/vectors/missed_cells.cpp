#include "suite/vectors/missed_cells.hpp"

#include <algorithm>

#include "properties/harness/operation.hpp"
#include "suite/faults/detectors.hpp"
#include "suite/systems/registry.hpp"

namespace sanki {

std::vector<MissedCell> missed_cells(const RuleSystem& system, std::span<const Case> held, std::uint64_t seed,
                                     std::uint64_t cases) {
    Detection detection{.options = {.seed = seed, .cases = cases}};
    for (const Fault& fault : system.faults) detection.faults.push_back({&system, &fault});
    WorkerPool pool(1, [] { return std::make_unique<InProcess>(Answerer()); });
    tabulate_vectors(registrations(), {{&system, {held.begin(), held.end()}}}, pool, detection);

    std::vector<MissedCell> missed;
    for (const FaultFindings& found : detection.faults) {
        for (const TableCell& cell : found.table) {
            if (cell.is_missed()) missed.push_back({found.fault, cell.scope, *cell.shown_by});
        }
    }
    return missed;
}

ClientScope scope_of(const RuleSystem& system, std::string_view request) {
    const auto op = std::ranges::find(system.operations, operation_of(request), &Operation::name);
    return {op == system.operations.end() ? "" : op->group_name(),
            system.pairing_of != nullptr ? system.pairing_of(request) : ""};
}

}  // namespace sanki
