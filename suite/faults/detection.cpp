#include "suite/faults/detection.hpp"

#include <algorithm>

#include "suite/faults/detectors.hpp"
#include "suite/run/selection.hpp"

namespace sanki {

std::vector<std::string> Detection::missed() const {
    std::vector<std::string> names;
    for (const FaultFindings& found : faults) {
        const bool got_past =
            (options.generates && found.laws.empty()) || (!options.vector_paths.empty() && found.vectors.empty());
        if ((got_past && !options.is_table_only) || std::ranges::any_of(found.table, &TableCell::is_missed)) {
            names.push_back(found.fault->name);
        }
    }
    return names;
}

std::map<std::string, double> Detection::median_moves() const {
    std::map<std::string, std::vector<std::size_t>> lengths;
    for (const FaultFindings& found : faults) {
        if (!found.shrunk || !found.shrunk->moves || found.fault->needs_length) continue;
        lengths[found.system->moves_member].push_back(*found.shrunk->moves);
    }
    std::map<std::string, double> medians;
    for (auto& [member, all] : lengths) {
        std::ranges::sort(all);
        medians[member] = static_cast<double>(all[(all.size() - 1) / 2] + all[all.size() / 2]) / 2;
    }
    return medians;
}

std::vector<FaultFindings> choose_faults(Registrations registrations, const std::vector<std::string>& names) {
    std::vector<FaultFindings> chosen;
    std::vector<std::string> all_names;
    for (const RuleSystem* system : systems_of(registrations)) {
        for (const Fault& fault : system->faults) {
            all_names.push_back(fault.name);
            if (names.empty() || matches_any(names, fault.name)) chosen.push_back({system, &fault});
        }
    }
    or_throw(check_globs("the fault name", names, all_names));
    return chosen;
}

Detection detect_faults(Registrations registrations, const DetectionOptions& options) {
    Detection detection{options, choose_faults(registrations, options.names)};
    WorkerPool pool(options.jobs, [] { return std::make_unique<InProcess>(Answerer()); });
    const VectorsBySystem vectors = load_vectors(registrations, options.vector_paths);
    if (options.tabulates()) tabulate_vectors(registrations, vectors, pool, detection);
    if (options.is_table_only) return detection;
    if (!options.vector_paths.empty()) detect_with_vectors(vectors, pool, detection);
    if (options.generates) detect_with_generated_cases(registrations, pool, detection);
    return detection;
}

}  // namespace sanki
