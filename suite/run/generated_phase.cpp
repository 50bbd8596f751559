#include "suite/run/generated_phase.hpp"

#include <algorithm>
#include <tuple>

#include "suite/run/excuses.hpp"
#include "suite/run/law_counts.hpp"

namespace sanki {
namespace {

struct GeneratedTrial {
    CaseNumber number;
    DrawnCase drawn;
    Level level;
    std::vector<Examination> examinations{};  ///< Agreement, then each law.
    std::vector<std::string> classes{};
    std::optional<Failure> failure{};
    Extent extent{};  ///< If it passed.

    /// A breakdown comes first, and what the known failures set aside last.
    const Examination* gravest() const {
        const auto gravity = [](const Examination& one) {
            return std::tuple(one.broke_down(), one.evidence.has_value(), one.set_aside.has_value());
        };
        const auto found = std::ranges::max_element(examinations, {}, gravity);
        return found->evidence || found->set_aside ? &*found : nullptr;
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
          deadline_(options_.time ? std::optional(std::chrono::steady_clock::now() + *options_.time) : std::nullopt) {}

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
            return [this, trial = std::move(trial)](Implementation& /*own*/) { record(*trial); };
        });
    }

    void examine(GeneratedTrial& trial, Implementation& subject) const {
        DrawnCase& drawn = trial.drawn;
        const Examiner examiner(*drawn.system, subject, scope_, set_aside_by(options_.known, *drawn.system));
        trial.examinations.push_back(examiner.agreement(drawn.questions));
        for (const Law* law : drawn.laws) {
            if (trial.examinations.back().broke_down()) break;
            trial.examinations.push_back(examiner.law(*law, *drawn.scenario));
        }
        if (options_.counts_coverage) trial.classes = drawn.scenario->classes();
        if (const Examination* failed = trial.gravest()) trial.failure = failure_in(trial, *failed);
        trial.extent = extent_of(drawn.questions, drawn.scenario->pairing());
        // Freed here, side by side with other threads, and not while they wait for their turn.
        drawn.scenario.reset();
        drawn.plan = Plan();
        std::erase_if(drawn.questions, [&](const Question& question) { return !subject.can_carry(question.request); });
    }

    const Registration& owner_of_case(const GeneratedTrial& trial) const {
        return *std::ranges::find(registrations_, trial.drawn.system, &Registration::system);
    }

    Failure failure_in(const GeneratedTrial& trial, const Examination& failed) const {
        const DrawnCase& drawn = trial.drawn;
        Failure failure{.id = generated_id(trial.number),
                        .origin = Origin::Generated,
                        .level = trial.level,
                        .registration = &owner_of_case(trial),
                        .pairing = drawn.scenario->pairing(),
                        .evidence = failed.evidence ? *failed.evidence : *failed.set_aside,
                        .lineage = {drawn.family, drawn.plan, failed.law}};
        failure.retrace();
        if (failed.broke_down()) {
            failure.rules = blame(*drawn.system, failure.evidence);
            return failure;
        }
        if (failed.violation) failure.laws.push_back({failed.law, failed.violation->detail});
        if (failure.wrong_parts.empty())
            failure.rules = failed.law != nullptr ? failed.law->rules : drawn.scenario->rules();
        return failure;
    }

    void record(GeneratedTrial& trial) {
        if (state_.is_over()) return;
        RunResults& results = state_.results;
        Tally& tally = results.generated[static_cast<std::size_t>(trial.level)];
        results.cases_drawn = trial.number.index + 1;
        if (state_.has_given_up_on(trial.level)) {
            ++results.skips[given_up_reason(trial.level)];
            return tally.add(Outcome::Skipped);
        }
        if (std::ranges::none_of(trial.examinations, &Examination::applied)) return;

        std::optional<Failure>& failure = trial.failure;
        const Outcome outcome = failure ? failure->outcome = state_.judge(*failure) : Outcome::Passed;
        tally.add(outcome);
        laws_.count(trial.drawn, trial.examinations, outcome);
        laws_.count_classes(trial.drawn, trial.classes);
        state_.conclude_case(outcome, trial.level,
                             failure && !failure->evidence.reply ? &failure->evidence.reply.error() : nullptr);
        if (failure) {
            state_.keep(std::move(*failure));
        } else {
            record_pass(trial);
        }
        state_.show_progress(fraction_done(trial.number));
    }

    void record_pass(GeneratedTrial& trial) {
        state_.results.extent += trial.extent;
        for (Examination& examination : trial.examinations) {
            if (!examination.respelt) continue;
            state_.note_respelt(generated_id(trial.number), Origin::Generated, owner_of_case(trial),
                                std::move(*examination.respelt));
            break;
        }
        for (Question& question : trial.drawn.questions) {
            state_.passed_requests.add(Origin::Generated, *trial.drawn.system, question.op,
                                       std::move(question.request));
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
    std::optional<std::chrono::time_point<std::chrono::steady_clock, Duration>> deadline_;
};

}  // namespace

void run_generated(Registrations registrations, const Scope& scope, WorkerPool& pool, RunState& state) {
    GeneratedPhase(registrations, scope, pool, state).run();
}

}  // namespace sanki
