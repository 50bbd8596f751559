#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "properties/driver/schedule.hpp"
#include "suite/faults/table.hpp"
#include "suite/systems/registration.hpp"

namespace sanki {

struct DetectionOptions {
    std::vector<std::string> names{};                   ///< Globs; none for every fault.
    std::vector<std::filesystem::path> vector_paths{};  ///< None for no vectors.
    bool generates = true;
    bool is_table_only = false;  ///< The table needs both the vectors and generated cases.
    bool shrinks = true;
    bool is_thorough = false;  ///< Every fault meets every case, and not just enough to show that it is caught.
    std::uint64_t seed = 1;
    std::uint64_t cases = default_case_count;
    Scope scope{};  ///< Of the generated cases.
    unsigned jobs = 1;

    bool tabulates() const { return generates && !vector_paths.empty(); }
};

struct LawCatch {
    std::string law;
    std::uint64_t after = 0;  ///< Cases of the run, the catching one included.
};

struct ShrunkSize {
    std::size_t bytes = 0;
    std::optional<std::size_t> moves{};  ///< The length of the system's `moves_member`, if the request has it.
    std::vector<std::string> rules{};
};

struct FaultFindings {
    const RuleSystem* system = nullptr;
    const Fault* fault = nullptr;
    /// Agreement first, at the case where `sanki check` would fail; then laws that caught it without the reference.
    std::vector<LawCatch> laws{};
    std::optional<ShrunkSize> shrunk{};
    std::vector<std::string> vectors{};
    std::vector<TableCell> table{};  ///< A cell for each of `client_scopes`, if the options tabulate.
};

struct LawFindings {
    std::string law;
    std::size_t faults = 0;
};

struct Detection {
    DetectionOptions options{};
    std::vector<FaultFindings> faults{};
    std::vector<LawFindings> laws{};  ///< Only if every fault was tried.

    /// The faults that got past the generated cases, or past the vectors, as a whole or within a cell.
    std::vector<std::string> missed() const;
    /// By `moves_member`, over the shrunk requests that have it, leaving aside faults that need length.
    std::map<std::string, double> median_moves() const;
};

/// The chosen faults, with nothing found yet. Throws if a glob matches none.
std::vector<FaultFindings> choose_faults(Registrations registrations, const std::vector<std::string>& names);

/// Finds what catches each planted fault. Only a case that binds as much as the fault does counts as catching it.
Detection detect_faults(Registrations registrations, const DetectionOptions& options);

}  // namespace sanki
