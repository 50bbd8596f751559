#pragma once

#include <set>
#include <string>
#include <vector>

#include "suite/live/play/stage.hpp"
#include "suite/live/programme.hpp"
#include "suite/run/run_state.hpp"

namespace sanki::live {

/// Turns takes into the results of a run. Named scenes count as its vectors.
class Scorer {
  public:
    explicit Scorer(RunState& state) : state_(&state) {}

    /// The rule that a finding is filed under comes first. A client that misses an event merely seems to move or to
    /// conclude wrongly, so the scene says which rule it broke, unless it also does that in undisturbed games.
    std::vector<std::string> rules_for(const Scene& scene, const Finding& finding) const;
    /// Whether the finding is the first under its rule, and no known failure.
    bool is_news(const Item& item, const Finding& finding) const;

    void record(const Item& item, const Take& take);
    void record_skip(const Item& item, const std::string& because);
    void record_collapse(const Collapse& collapse, const std::string& client_log);

  private:
    void count(const Item& item, Level level, Outcome outcome, const std::string& remark);

    RunState* state_;
    std::set<std::string> broken_;
    std::set<std::string> plainly_broken_;
};

}  // namespace sanki::live
