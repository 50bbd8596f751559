#pragma once

#include <set>
#include <string>
#include <vector>

#include "suite/live/play/scheduler.hpp"
#include "suite/live/scene_selection.hpp"
#include "suite/run/run_state.hpp"

namespace sanki::live {

/// Turns the results of scenes into the results of a run. Named scenes count as its vectors.
class Recorder {
  public:
    explicit Recorder(RunState& state) : state_(&state) {}

    /// The rule that a finding is filed under comes first. A client that misses an event merely seems to move or to
    /// conclude wrongly, so the scene says which rule it broke, unless it also does that in undisturbed games.
    std::vector<std::string> rules_for(const Scene& scene, const Finding& finding) const;
    /// Whether the finding is the first under its rule, and no known failure.
    bool is_news(const Item& item, const Finding& finding) const;

    void record(const Item& item, const SceneResult& result);
    void record_skip(const Item& item, const std::string& because);
    void record_abort(const Abort& abort, const std::string& client_log);

  private:
    void count(const Item& item, Level level, Outcome outcome, const std::string& remark);

    RunState* state_;
    std::set<std::string> broken_;
    std::set<std::string> plainly_broken_;
};

}  // namespace sanki::live
