#pragma once

#include <map>
#include <tuple>

#include "suite/run/run_state.hpp"

namespace sanki {

/// Decides what becomes of each failed generated case. Shrinking is slow, so most are counted under a shrunk one
/// like them; but the list of known failures never excuses a case on a likeness while the run might still pass.
class Triage {
  public:
    using Deadline = std::chrono::time_point<std::chrono::steady_clock, Duration>;

    Triage(Registrations registrations, const Scope& scope, RunState& state, std::optional<Deadline> deadline)
        : registrations_(registrations), scope_(scope), state_(state), deadline_(deadline) {}

    struct Ruling {
        Outcome outcome;
        std::vector<BrokenLaw> laws{};  ///< Those that the shrunk case breaks, if it was shrunk.
    };

    Ruling take(const std::string& id, const DrawnCase& drawn, const Examination& failed, Implementation& subject);

  private:
    /// The family, level, operation and likeliest rule.
    using Likeness = std::tuple<const Family*, Level, std::string, std::string>;
    struct Precedent {
        std::size_t shrunk = 0;
        Outcome outcome = Outcome::Failed;
        Failure* example = nullptr;
        std::vector<std::string> rules{};
    };

    bool is_listed_fault(const RuleSystem& system, const Evidence& evidence, std::vector<std::string>& rules) const;
    bool may_shrink(const Failure& failure, const Precedent& precedent) const;
    void shrink_failure(Failure& failure, const DrawnCase& drawn, const Examination& failed, Implementation& subject);

    Registrations registrations_;
    const Scope& scope_;
    RunState& state_;
    std::optional<Deadline> deadline_;
    std::map<Likeness, Precedent> precedents_;
    std::map<Outcome, std::size_t> effort_;
};

}  // namespace sanki
