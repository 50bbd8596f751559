#pragma once

#include <map>
#include <optional>
#include <string>

#include "properties/driver/shrink.hpp"

namespace sanki {

struct LawOptions {
    std::uint64_t seed = 1;
    unsigned cases = 1000;  ///< Shared among the families. Each case meets every law of its family.
    Scope scope{.closed_levels = {Level::Abi, Level::Advisory}};
};

struct LawResults {
    std::map<std::string, std::size_t> cases_by_law{};  ///< Laws that were skipped have none.
    std::optional<Counterexample> counterexample{};
    std::string text{};  ///< The counterexample, or else each law's count.

    /// False too if nothing could be checked.
    bool passed() const;
};

/// Runs a rule system's laws on RapidCheck's plans, for use in any test framework:
///
///     const LawResults results = check_laws(kernel_system(), my_implementation, {.seed = 7});
///     EXPECT_TRUE(results.passed()) << results.text;
///
/// Operations that the implementation declines are skipped. It stops at the first failure, and shrinks it.
LawResults check_laws(const RuleSystem& system, Implementation& subject, LawOptions options = {});

}  // namespace sanki
