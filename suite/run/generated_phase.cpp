#include "suite/run/generated_phase.hpp"

#include <algorithm>
#include <tuple>

#include "suite/run/excuses.hpp"
#include "suite/run/fuzzed_cases.hpp"
#include "suite/run/law_counts.hpp"
#include "suite/run/rehearsal.hpp"

namespace sanki {
namespace {

/// One case in so many asks again what it has asked, to show answers that depend on earlier requests.
constexpr std::uint64_t cases_a_repeating_one = 16;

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
    GeneratedPhase(Registrations registrations, const Scope& scope, Batches& batches, RunState& state)
        : registrations_(registrations),
          scope_(scope),
          batches_(batches),
          state_(state),
          options_(state.options()),
          schedule_(systems_of(registrations), scope),
          laws_(state.results.systems, scope, options_.counts_coverage),
          time_(options_.time ? options_.time : options_.time_limit) {}

    void run() {
        if (!schedule_.empty()) batches_.perform([this] { submit_all(); }, [this] { return must_stop(); });
        state_.results.met_time_limit = !options_.time && (is_out_of_time_ || left_cases_undrawn_);
        laws_.close();
    }

  private:
    /// A case is rehearsed on the reference, and examined again only if the subject's replies differ.
    class Steps final : public Trial {
      public:
        Steps(GeneratedPhase& phase, CaseNumber number) : phase_(phase), number_(number) {}

        std::vector<std::string_view> prepare(Implementation& subject) override {
            if (phase_.must_stop()) return {};
            is_drawn_ = true;
            auto drawn = phase_.draw(number_);
            if (!drawn) return {};
            const Level level = drawn->scenario->level();
            trial_ = GeneratedTrial{number_, std::move(*drawn), level};
            if (phase_.state_.has_given_up_on(level)) return {};
            rehearsal_.emplace(*trial_->drawn.system, subject, number_.index % cases_a_repeating_one == 0);
            phase_.examine(*trial_, *rehearsal_, [this] { rehearsal_->start_examination(); });
            return rehearsal_->requests();
        }

        void take(std::span<Reply> replies, Implementation& subject) override {
            if (!rehearsal_) return;
            rehearsal_->take(replies);
            if (rehearsal_->has_every_reply()) judge(subject);
        }

        void conclude(Implementation& subject) override {
            if (phase_.state_.is_over()) return;
            const bool is_open = rehearsal_ && !phase_.state_.has_given_up_on(trial_->level);
            const bool is_cut_off = !is_drawn_ || (is_open && rehearsal_->has_only_right_replies() && phase_.is_late());
            if (is_cut_off) return phase_.note_out_of_time();
            if (is_open) judge(subject);
            // The cases that a run counts must be its first so many, but no failure is ever dropped.
            if (trial_ && (!phase_.is_out_of_time_ || trial_->failure)) phase_.record(*trial_);
        }

      private:
        void judge(Implementation& subject) {
            if (rehearsal_->has_every_reply() && rehearsal_->has_only_right_replies() && trial_->gravest() == nullptr) {
                trial_->examinations.front().respelt = std::move(rehearsal_->first_respelt());
            } else if (!subject.is_reference()) {
                phase_.examine(*trial_, *rehearsal_->replaying(subject), [] {});
            }
            rehearsal_.reset();
            phase_.sum_up(*trial_, subject);
        }

        GeneratedPhase& phase_;
        CaseNumber number_;
        bool is_drawn_ = false;
        std::optional<GeneratedTrial> trial_;
        std::optional<Rehearsal> rehearsal_;  ///< Until the case is judged.
    };

    Duration time_spent() const { return std::chrono::steady_clock::now() - start_; }
    bool is_late() const { return time_ && time_spent() >= *time_; }
    bool must_stop() const { return state_.is_over() || is_late(); }
    void note_out_of_time() { is_out_of_time_ = true; }

    void submit_fuzzed() {
        FuzzedCases& fuzzed = fuzzed_.emplace(options_.fuzzed, registrations_, scope_);
        for (std::uint64_t index = 0; !must_stop() && fuzzed.read(index); ++index) submit({0, index});
    }

    void submit_all() {
        if (!options_.fuzzed.empty()) return submit_fuzzed();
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
            if (!options_.time && number.index >= options_.cases) break;
            if (is_late()) {
                left_cases_undrawn_ = true;
                break;
            }
            if (!picks_cases || matches_any(globs, generated_id(number))) submit(number);
        }
    }

    void submit(CaseNumber number) { batches_.add(std::make_unique<Steps>(*this, number)); }

    std::optional<DrawnCase> draw(CaseNumber number) {
        return fuzzed_ ? fuzzed_->build(number.index) : schedule_.draw(number.seed, number.index);
    }

    std::string id_of(CaseNumber number) const {
        return fuzzed_ ? "fuzzed/" + std::to_string(number.index) : generated_id(number);
    }

    void examine(GeneratedTrial& trial, Implementation& subject, const std::function<void()>& before_law) const {
        trial.examinations.clear();
        DrawnCase& drawn = trial.drawn;
        const Examiner examiner(*drawn.system, subject, scope_, set_aside_by(options_.known, *drawn.system));
        trial.examinations.push_back(examiner.agreement(drawn.questions));
        for (const Law* law : drawn.laws) {
            if (trial.examinations.back().broke_down()) break;
            before_law();
            trial.examinations.push_back(examiner.law(*law, *drawn.scenario));
        }
    }

    void sum_up(GeneratedTrial& trial, const Implementation& subject) const {
        DrawnCase& drawn = trial.drawn;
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
        Failure failure{.id = id_of(trial.number),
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
            state_.note_respelt(id_of(trial.number), Origin::Generated, owner_of_case(trial),
                                std::move(*examination.respelt));
            break;
        }
        for (Question& question : trial.drawn.questions) {
            state_.passed_requests.add(Origin::Generated, *trial.drawn.system, question.op,
                                       std::move(question.request));
        }
    }

    double fraction_done(CaseNumber number) const {
        const double by_count =
            options_.time ? 0 : static_cast<double>(number.index + 1) / static_cast<double>(options_.cases);
        return std::max(by_count, time_ ? time_spent() / *time_ : 0);
    }

    Registrations registrations_;
    const Scope& scope_;
    Batches& batches_;
    RunState& state_;
    const RunOptions& options_;
    Schedule schedule_;
    std::optional<FuzzedCases> fuzzed_;
    LawCounts laws_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::optional<Duration> time_;
    bool is_out_of_time_ = false;      ///< For commits.
    bool left_cases_undrawn_ = false;  ///< For the thread that submits.
};

}  // namespace

void run_generated(Registrations registrations, const Scope& scope, Batches& batches, RunState& state) {
    GeneratedPhase(registrations, scope, batches, state).run();
}

}  // namespace sanki
