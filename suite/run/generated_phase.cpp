#include "suite/run/generated_phase.hpp"

#include <algorithm>

#include "suite/run/law_counts.hpp"
#include "suite/run/triage.hpp"

namespace sanki {
namespace {

/// The cases whose questions are kept, to rule out planted faults that the implementation does not have.
constexpr std::uint64_t cases_sampled = 4000;

struct GeneratedTrial {
    CaseNumber number;
    DrawnCase drawn;
    Level level;
    std::vector<Examination> examinations{};  ///< Agreement, then each law.
    std::vector<std::string> classes{};
    Extent extent{};  ///< If it passed.

    const Examination* first_failed() const {
        const auto failed =
            std::ranges::find_if(examinations, [](const auto& one) { return one.evidence.has_value(); });
        const auto broken = std::ranges::find_if(examinations, &Examination::broke_down);
        if (broken != examinations.end()) return &*broken;
        return failed == examinations.end() ? nullptr : &*failed;
    }
};

class GeneratedPhase {
  public:
    GeneratedPhase(Registrations registrations, const Scope& scope, WorkerPool& pool, RunState& state)
        : registrations_(registrations),
          scope_(scope),
          pool_(pool),
          state_(state),
          options_(state.options()),
          schedule_(systems_of(registrations), scope),
          laws_(state.results.systems, scope, options_.counts_coverage),
          deadline_(options_.time ? std::optional(std::chrono::steady_clock::now() + *options_.time) : std::nullopt),
          triage_(registrations, scope, state, deadline_) {}

    void run() {
        if (!schedule_.empty()) pool_.perform([this] { submit_all(); });
        laws_.close();
    }

  private:
    bool is_late() const { return deadline_ && std::chrono::steady_clock::now() >= *deadline_; }

    void submit_all() {
        const Selection& selection = options_.selection;
        bool picks_cases = !selection.ids.empty() && !state_.results.ids_name_laws;
        std::vector<std::string> globs;
        for (const std::string& id : selection.ids) {
            if (const auto number = parse_generated_id(id)) {
                picks_cases = true;
                if (selection.shard.has(number->index)) submit(*number);
            } else if (may_match_generated_id(id)) {
                globs.push_back(id);
            }
        }
        if (picks_cases && globs.empty()) return;
        for (CaseNumber number{options_.seed, selection.shard.index}; !state_.is_over();
             number.index += selection.shard.count) {
            if (deadline_ ? is_late() : number.index >= options_.cases) break;
            if (!picks_cases || matches_any(globs, generated_id(number))) submit(number);
        }
    }

    void submit(CaseNumber number) {
        pool_.submit([this, number](Implementation& subject) -> WorkerPool::Commit {
            if (state_.is_over() || is_late()) return {};
            auto drawn = schedule_.draw(number.seed, number.index);
            if (!drawn) return {};
            const Level level = drawn->scenario->level();
            auto trial = std::make_shared<GeneratedTrial>(GeneratedTrial{number, std::move(*drawn), level});
            if (!state_.has_given_up_on(level)) examine(*trial, subject);
            return [this, trial = std::move(trial)](Implementation& own) { record(*trial, own); };
        });
    }

    void examine(GeneratedTrial& trial, Implementation& subject) const {
        DrawnCase& drawn = trial.drawn;
        const Examiner examiner(*drawn.system, subject, scope_);
        trial.examinations.push_back(examiner.agreement(drawn.questions));
        for (const Law* law : drawn.laws) {
            if (trial.examinations.back().broke_down()) break;
            trial.examinations.push_back(examiner.law(*law, *drawn.scenario));
        }
        if (options_.counts_coverage) trial.classes = drawn.scenario->classes();
        if (trial.first_failed() != nullptr) return;
        trial.extent = extent_of(drawn.questions, drawn.scenario->pairing());
        // Freed here, side by side with other threads, and not while they wait for their turn.
        drawn.scenario.reset();
        drawn.plan = Plan();
        std::erase_if(drawn.questions, [&](const Question& question) {
            return trial.number.index >= cases_sampled || !subject.can_carry(question.request);
        });
    }

    void record(GeneratedTrial& trial, Implementation& subject) {
        if (state_.is_over()) return;
        RunResults& results = state_.results;
        Tally& tally = results.generated[static_cast<std::size_t>(trial.level)];
        results.cases_drawn = trial.number.index + 1;
        if (state_.has_given_up_on(trial.level)) {
            ++results.skips[given_up_reason(trial.level)];
            return tally.add(Outcome::Skipped);
        }
        if (std::ranges::none_of(trial.examinations, &Examination::applied)) return;

        const Examination* failed = trial.first_failed();
        const auto ruling = failed == nullptr ? Triage::Ruling{Outcome::Passed}
                                              : triage_.take(generated_id(trial.number), trial.drawn, *failed, subject);
        if (ruling.outcome == Outcome::Skipped) return;
        tally.add(ruling.outcome);
        laws_.count(trial.drawn, trial.examinations, ruling.outcome, ruling.laws);
        laws_.count_classes(trial.drawn, trial.classes);
        const bool broke_down = failed != nullptr && failed->broke_down();
        state_.conclude_case(ruling.outcome, trial.level, broke_down ? &failed->evidence->reply.error() : nullptr);
        if (failed == nullptr) record_pass(trial);
        state_.show_progress(fraction_done(trial.number));
    }

    void record_pass(GeneratedTrial& trial) {
        state_.results.extent += trial.extent;
        for (Examination& examination : trial.examinations) {
            if (!examination.respelt) continue;
            const Registration& owner = *std::ranges::find(registrations_, trial.drawn.system, &Registration::system);
            state_.note_respelt(generated_id(trial.number), Origin::Generated, owner, std::move(*examination.respelt));
            break;
        }
        for (Question& question : trial.drawn.questions) {
            state_.passed_requests.add(question.op, std::move(question.request));
        }
    }

    double fraction_done(CaseNumber number) const {
        if (deadline_) return 1 - (*deadline_ - std::chrono::steady_clock::now()) / *options_.time;
        return static_cast<double>(number.index + 1) / static_cast<double>(options_.cases);
    }

    Registrations registrations_;
    const Scope& scope_;
    WorkerPool& pool_;
    RunState& state_;
    const RunOptions& options_;
    Schedule schedule_;
    LawCounts laws_;
    std::optional<Triage::Deadline> deadline_;
    Triage triage_;
};

}  // namespace

void run_generated(Registrations registrations, const Scope& scope, WorkerPool& pool, RunState& state) {
    GeneratedPhase(registrations, scope, pool, state).run();
}

}  // namespace sanki
