#pragma once

#include <atomic>
#include <map>
#include <optional>

#include "suite/process/interruption.hpp"
#include "suite/run/breakdown_watch.hpp"
#include "suite/run/failure_store.hpp"
#include "suite/run/passed_requests.hpp"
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

    /// What a failure comes to. It is retraced here unless that was done before, and loses the parts that are excused.
    Outcome judge(Failure& failure);
    /// Keeps a judged failure for the diagnosis, unless it is known.
    void keep(Failure failure);
    /// A case that is listed as a known failure must not pass.
    void note_pass(const std::string& id);

    /// Follows each case that was asked, and may end the run.
    void conclude_case(Outcome outcome, Level level, const Breakdown* breakdown);
    /// Judges, counts and keeps a failed check of the program or module itself.
    Outcome fail_protocol(Failure failure);
    /// A right answer that is not in canonical form is a failure of its own, at the abi level (ABI-6).
    void note_respelt(const std::string& id, Origin origin, const Registration& registration, Evidence evidence);

    void end(Ending ending);
    void show_progress(std::optional<double> fraction) const;
    RunResults close();

    RunResults results;
    /// The operations that `--require` names and the subject lacks, but for known failures.
    std::set<std::string> wrongly_unsupported;
    PassedRequests passed_requests;

  private:
    bool is_module_;
    Interruption* interruption_;
    BreakdownWatch watch_;
    FailureStore failures_;
    std::optional<Failure> respelt_example_;
};

/// The reason for a skip once `has_given_up_on(level)`.
std::string given_up_reason(Level level);

}  // namespace sanki
