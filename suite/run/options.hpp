#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>

#include "properties/driver/schedule.hpp"
#include "suite/cases/case.hpp"
#include "suite/cases/known_failures.hpp"
#include "suite/run/selection.hpp"

namespace sanki {

using Duration = std::chrono::duration<double>;

/// For the generated cases of a run that was given neither their count nor their time.
inline constexpr Duration default_time_limit{60};

struct Progress {
    std::size_t vectors = 0;
    std::size_t generated = 0;
    std::size_t failures = 0;
    std::optional<double> fraction{};  ///< Of the generated cases; vectors are not counted beforehand.
};

/// Cases that are worked out one by one, and asked after the vectors.
struct Enumeration {
    std::vector<std::string> arguments{};  ///< Those of `sanki check` that ask for it.
    std::string id_prefix{};
    /// Empty for none. Its argument takes each case, and returns whether to go on.
    std::function<void(const std::function<bool(Case&&)>&)> for_each{};

    bool has(const std::string& id) const { return for_each && id.starts_with(id_prefix); }
};

struct RunOptions {
    std::vector<std::filesystem::path> vector_paths{};  ///< None for no vectors.
    bool vectors_are_bundled = false;
    Enumeration enumeration{};
    bool generates = true;
    std::vector<std::filesystem::path> fuzzed{};  ///< If any, their inputs stand for the seed's cases.
    std::uint64_t seed = 1;
    std::uint64_t cases = default_case_count;
    std::optional<Duration> time{};        ///< For the generated cases, in place of their count.
    std::optional<Duration> time_limit{};  ///< For the generated cases, if it comes before their count.
    unsigned jobs = 1;
    bool fail_fast = false;
    bool strict = false;
    Selection selection{};
    std::vector<std::string> required_operations{};  ///< Globs.
    KnownFailures known{};
    std::filesystem::path known_path{};
    bool shrinks = true;
    bool counts_coverage = false;
    bool lists_every_vector = false;  ///< Otherwise only those that did not pass take memory.
    /// Called after each case, by one thread at a time.
    std::function<void(const Progress&)> on_progress{};
};

}  // namespace sanki
