#pragma once

#include <functional>

#include "properties/driver/examiner.hpp"
#include "properties/driver/schedule.hpp"

namespace sanki {

struct BrokenLaw {
    const Law* law = nullptr;
    std::string detail;
};

struct Counterexample {
    Evidence evidence;
    Level level = Level::Required;
    std::string pairing{};
    std::vector<BrokenLaw> laws{};  ///< Those that the shrunk plan breaks, besides agreement.
    /// The rules that the case was built to test, then those that its wrong answer rests on; failing both, the laws'.
    std::vector<std::string> rules{};
};

/// Shrinks a failed examination through its plan, and then its evidence through `RuleSystem::simplify`. The level,
/// the operation and the kind of failure (a wrong answer or a breakdown) stay as they are, and no step is taken to a
/// wrong answer that `is_other` sets aside.
///
/// The effort is bounded: by a count of tries in which long requests, restarts and timeouts weigh more, and for a
/// very slow implementation by the clock. Once `cancelled`, replies are disregarded and the best so far is returned.
Counterexample shrink(const DrawnCase& drawn, const Examination& failed, Implementation& subject, const Scope& scope,
                      const std::function<bool()>& cancelled = {}, const SetsAside& is_other = {});

/// The second stage alone, for a request that has no plan.
Evidence shrink_request(const RuleSystem& system, const Evidence& evidence, Implementation& subject, const Scope& scope,
                        const std::function<bool()>& cancelled, const SetsAside& is_other);

}  // namespace sanki
