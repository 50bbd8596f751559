#pragma once

#include <atomic>
#include <deque>
#include <map>

#include "suite/process/interruption.hpp"
#include "suite/run/breakdown_watch.hpp"
#include "suite/run/diagnosis.hpp"
#include "suite/run/results.hpp"
#include "suite/run/subject.hpp"

namespace sanki {

/// The state of a run. Only commits change it, so one thread at a time; the first three queries are for any thread.
class RunState {
  public:
    RunState(const Subject& subject, const RunOptions& options, Interruption& interruption);

    /// From then on nothing is recorded, since answers may have been cut short.
    bool is_over() const { return interruption_->raised(); }
    bool has_given_up_on(Level level) const { return watch_.has_given_up_on(level); }
    const RunOptions& options() const { return results.options; }

    bool binds(Level level) const;
    bool has_failed() const { return has_failed_; }

    /// Counts the first of the rules that is a known failure, if one is.
    bool excuses(const std::vector<std::string>& rules);
    /// What a failure comes to, given its id, level and rules.
    Outcome judge(const Failure& failure);

    /// Keeps a judged failure as an example, unless it is known or smaller ones of its rule are kept.
    /// Gives the example that stands for it, if any.
    Failure* keep(Failure failure);
    /// Follows each case that was asked, and may end the run.
    void conclude_case(Outcome outcome, Level level, const Breakdown* breakdown);
    /// Judges, counts and keeps a failed check of the program or module itself.
    void fail_protocol(Failure failure);
    /// A right answer that is not in canonical form is a failure of its own, at the abi level (ABI-6).
    void note_respelt(const std::string& id, Origin origin, const Registration& registration, Evidence evidence);

    void end(Ending ending);
    void show_progress(std::optional<double> fraction) const;
    RunResults close();

    RunResults results;
    PassedRequests passed_requests;

  private:
    bool is_module_;
    Interruption* interruption_;
    BreakdownWatch watch_;
    bool has_failed_ = false;
    std::deque<Failure> failures_;
    std::map<std::pair<Outcome, std::string>, std::vector<Failure*>> vector_examples_;
    Failure* respelt_example_ = nullptr;
};

/// The reason for a skip once `has_given_up_on(level)`.
std::string given_up_reason(Level level);

}  // namespace sanki
