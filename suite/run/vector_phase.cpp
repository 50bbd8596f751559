#include "suite/run/vector_phase.hpp"

#include <algorithm>
#include <atomic>
#include <nlohmann/json.hpp>

#include "properties/harness/operation.hpp"
#include "properties/harness/repeated_member.hpp"
#include "suite/cases/reader.hpp"
#include "suite/run/difference.hpp"
#include "suite/support/sha256.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

struct VectorTrial {
    Case vector;
    std::string op;
    const Registration* registration;
    std::string skipped_because{};
    Reply reply{};
    Match found = Match::Same;
};

/// Room for a session of three self-timed Plies.
bool is_small(const Case& vector) { return vector.request.size() <= 1400; }

bool can_carry(const Implementation& subject, const Case& vector) {
    return subject.can_carry(vector.request) &&
           std::ranges::all_of(vector.history, [&](const std::string& earlier) { return subject.can_carry(earlier); });
}

std::string pairing_in(const VectorTrial& trial) {
    const auto pairing_of = trial.registration->system->pairing_of;
    const Case& vector = trial.vector;
    return !vector.pairing.empty() || pairing_of == nullptr ? vector.pairing : pairing_of(vector.request);
}

bool is_chosen(const VectorTrial& trial, const Selection& selection) {
    const Case& vector = trial.vector;
    if (!selection.has_id(vector.id) || !selection.has_level(vector.level) || !selection.has_any_rule(vector.rules) ||
        !selection.has_operation(trial.op) || !selection.has_system(*trial.registration->system)) {
        return false;
    }
    return selection.pairings.empty() || selection.has_pairing(pairing_in(trial));
}

Failure failure_of(const VectorTrial& trial) {
    const Case& vector = trial.vector;
    const RuleSystem& system = *trial.registration->system;
    Failure failure{.id = vector.id,
                    .level = vector.level,
                    .registration = trial.registration,
                    .pairing = vector.pairing,
                    .note = vector.note,
                    .history = {vector.history}};
    std::string expected = vector.response;
    if (expected.empty()) expected = system.reference(vector.request);
    if (vector.response.empty() && sha256_hex(expected) != vector.response_sha256) {
        expected.clear();
        failure.expected_sha256 = vector.response_sha256;
    }
    failure.evidence = make_evidence(vector.request, std::move(expected), trial.reply);
    failure.retrace();
    if (!trial.reply) failure.rules = blame(system, failure.evidence);
    if (cites_its_subject(vector) || failure.wrong_parts.empty()) add_rules(failure.rules, vector.rules);
    return failure;
}

constexpr std::size_t most_bytes_put_off = std::size_t{64} << 20;

constexpr int most_enumerated_failures = 100;

class VectorPhase {
  public:
    VectorPhase(Registrations registrations, const Scope& scope, const Subject& subject, Batches& batches,
                RunState& state)
        : registrations_(registrations), scope_(scope), subject_(subject), batches_(batches), state_(state) {}

    /// In a folder the large cases are put off, so that a run which stops early stops at a plain one.
    Result<void> submit_all(const std::filesystem::path& path) {
        std::error_code ignored;
        const bool is_folder = std::filesystem::is_directory(path, ignored);
        bool has_cases = false;
        const auto take = [&](Case&& vector) {
            has_cases = true;
            if (const Chosen trial = choose(std::move(vector)); trial && is_folder && !is_small(trial->vector)) {
                put_off(trial);
            } else if (trial) {
                submit(trial);
            }
            return !state_.is_over();
        };
        // A user's manifest may be out of date, and a chosen id is looked for everywhere.
        const Selection& selection = state_.options().selection;
        const bool may_spare_files = state_.options().vectors_are_bundled && selection.ids.empty();
        const OperationFilter is_wanted = [&](const std::string& op) { return selection.has_operation(op); };
        auto read = read_cases(path, take, &state_.results.passed_over,
                               may_spare_files && !selection.operations.empty() ? is_wanted : nullptr);
        if (!read) return read;
        if (!has_cases) return tl::unexpected((path == "-" ? "stdin" : path.string()) + " holds no case");
        submit_large();
        return {};
    }

    /// The smallest cases come first, and a fault fails very many, so the rest are then left out.
    void submit_all(const Enumeration& enumeration) {
        enumeration.for_each([&](Case&& vector) {
            if (const Chosen trial = choose(std::move(vector))) submit(trial);
            return !state_.is_over() && enumerated_failures_ < most_enumerated_failures;
        });
    }

    /// A misspelt id among others would go unnoticed.
    Result<void> check_ids_were_met() const {
        for (const std::string& id : unmet_ids_) {
            const bool is_drawn = state_.options().generates && (parse_generated_id(id) || may_match_generated_id(id) ||
                                                                 Selection{.ids = {id}}.names_laws(registrations_));
            const auto is_check = [&](const VectorResult& result) { return matches_glob(id, result.id); };
            if (is_drawn || std::ranges::any_of(state_.results.vector_results, is_check)) continue;
            return tl::unexpected("--id " + printable(shell_word(id)) + " matches nothing");
        }
        return {};
    }

  private:
    using Chosen = std::shared_ptr<VectorTrial>;

    static std::size_t bytes_of(const Chosen& trial) {
        std::size_t bytes = trial->vector.request.size() + trial->vector.response.size();
        for (const std::string& earlier : trial->vector.history) bytes += earlier.size();
        return bytes;
    }

    Chosen choose(Case&& vector) {
        std::erase_if(unmet_ids_, [&](const std::string& id) { return matches_glob(id, vector.id); });
        std::string op = operation_of(vector.request);
        const Registration* registration = &owner_of(registrations_, op);
        auto trial = std::make_shared<VectorTrial>(VectorTrial{std::move(vector), std::move(op), registration});
        const Selection& selection = state_.options().selection;
        return is_chosen(*trial, selection) && selection.shard.has(chosen_++) ? trial : nullptr;
    }

    void put_off(const Chosen& trial) {
        large_bytes_ += bytes_of(large_.emplace_back(trial));
        if (large_bytes_ > most_bytes_put_off) submit_large();
    }

    void submit_large() {
        for (Chosen& trial : large_) {
            if (!state_.is_over()) submit(std::exchange(trial, nullptr));
        }
        large_.clear();
        large_bytes_ = 0;
    }

    void submit(const Chosen& trial) { batches_.add(std::make_unique<Steps>(*this, trial), bytes_of(trial)); }

    class Steps final : public Trial {
      public:
        Steps(VectorPhase& phase, Chosen trial) : phase_(phase), trial_(std::move(trial)) {}

        std::vector<std::string_view> prepare(Implementation& subject) override {
            const Case& vector = trial_->vector;
            if (phase_.scope_.closed_operations.contains(trial_->op)) {
                trial_->skipped_because = unsupported_reason;
            } else if (!can_carry(subject, vector)) {
                trial_->skipped_because = "the line protocol cannot carry CR, LF or invalid UTF-8";
            }
            if (!awaits_reply() || needs_own_process()) return {};
            std::vector<std::string_view> requests(vector.history.begin(), vector.history.end());
            requests.emplace_back(vector.request);
            return requests;
        }

        void take(std::span<Reply> replies, Implementation& /*subject*/) override {
            const Case& vector = trial_->vector;
            if (!replies.empty() && (replies.size() > vector.history.size() || !replies.back())) {
                judge(std::move(replies.back()));
            } else if (awaits_reply() && needs_own_process()) {
                judge(ask_after(*phase_.subject_.start(), vector.history, vector.request));
            }
        }

        void conclude(Implementation& subject) override {
            if (awaits_reply()) judge(ask_after(subject, trial_->vector.history, trial_->vector.request));
            phase_.record(*trial_);
        }

      private:
        bool awaits_reply() const {
            return !is_judged_ && trial_->skipped_because.empty() && !phase_.state_.is_over() &&
                   !phase_.state_.has_given_up_on(trial_->vector.level);
        }

        /// What a process saw before could hide the fault that a saved sequence shows. The bundled sequences share
        /// nothing with other cases, and need not wait for a start.
        bool needs_own_process() const {
            return !trial_->vector.history.empty() && !phase_.state_.options().vectors_are_bundled;
        }

        void judge(Reply reply) {
            is_judged_ = true;
            trial_->found = match(trial_->vector, reply);
            trial_->reply =
                trial_->found == Match::Same ? std::move(reply) : cut_reply(std::move(reply), trial_->vector);
        }

        VectorPhase& phase_;
        Chosen trial_;
        bool is_judged_ = false;
    };

    /// Many trials may be waiting for their turn, each with a reply of any length.
    static Reply cut_reply(Reply reply, const Case& vector) {
        return vector.response.empty() ? std::move(reply) : make_evidence("", vector.response, std::move(reply)).reply;
    }

    void record(VectorTrial& trial) {
        if (state_.is_over() || enumerated_failures_ == most_enumerated_failures) return;
        const Level level = trial.vector.level;
        if (trial.skipped_because.empty() && state_.has_given_up_on(level))
            trial.skipped_because = given_up_reason(level);
        if (!trial.skipped_because.empty()) {
            record_skip(trial);
        } else if (trial.found == Match::Different) {
            record_failure(trial);
        } else {
            record_pass(trial);
        }
        state_.show_progress(std::nullopt);
    }

    void record_skip(const VectorTrial& trial) {
        const bool is_unsupported = trial.skipped_because == unsupported_reason;
        if (is_unsupported && state_.wrongly_unsupported.contains(trial.op)) {
            return count(trial, Outcome::Failed, "--require names " + trial.op + ", which is not supported");
        }
        ++state_.results.skips[trial.skipped_because];
        if (state_.results.systems[trial.registration - registrations_.data()].is_skipped) {
            return state_.results.vectors[static_cast<std::size_t>(trial.vector.level)].add(Outcome::Skipped);
        }
        count(trial, Outcome::Skipped, trial.skipped_because);
    }

    void record_failure(const VectorTrial& trial) {
        Failure failure = failure_of(trial);
        const Outcome outcome = failure.outcome = state_.judge(failure);
        count(trial, outcome, summary_of(failure));
        state_.keep(std::move(failure));
        state_.conclude_case(outcome, trial.vector.level, trial.reply ? nullptr : &trial.reply.error());
    }

    void record_pass(VectorTrial& trial) {
        Case& vector = trial.vector;
        count(trial, Outcome::Passed, "");
        // Refusing a request shows nothing of an operation.
        if (!vector.response.starts_with(R"({"error":)")) state_.results.extent.add(trial.op, pairing_in(trial));
        state_.conclude_case(Outcome::Passed, vector.level, nullptr);
        state_.note_pass(vector.id);
        if (trial.found == Match::Respelt) {
            state_.note_respelt(vector.id, Origin::Vector, *trial.registration,
                                {vector.request, parse_json(*trial.reply).dump(), trial.reply});
        }
        state_.passed_requests.add(Origin::Vector, *trial.registration->system, trial.op, std::move(vector.request),
                                   cites_its_subject(vector) ? vector.rules.front() : "");
    }

    void count(const VectorTrial& trial, Outcome outcome, std::string remark) {
        RunResults& results = state_.results;
        results.vectors[static_cast<std::size_t>(trial.vector.level)].add(outcome);
        for (const std::string& rule : trial.vector.rules) results.vectors_by_rule[rule].add(outcome);
        const bool is_enumerated = results.options.enumeration.has(trial.vector.id);
        if (is_enumerated && outcome == Outcome::Failed) ++enumerated_failures_;
        if ((results.options.lists_every_vector && !is_enumerated) || outcome == Outcome::Failed) {
            results.vector_results.push_back({trial.vector.id, outcome, std::move(remark)});
        }
    }

    Registrations registrations_;
    const Scope& scope_;
    const Subject& subject_;
    Batches& batches_;
    RunState& state_;
    std::uint64_t chosen_ = 0;
    std::atomic<int> enumerated_failures_ = 0;
    std::vector<Chosen> large_;
    std::size_t large_bytes_ = 0;
    std::vector<std::string> unmet_ids_ = state_.options().selection.ids;
};

}  // namespace

bool cites_its_subject(const Case& vector) {
    return !vector.rules.empty() && vector.id.find("/generated/") == std::string::npos;
}

Match match(const Case& vector, const Reply& reply) {
    if (!vector.response.empty()) return match(vector.response, reply);
    if (!reply) return Match::Different;
    if (sha256_hex(*reply) == vector.response_sha256) return Match::Same;
    const Json value = parse_json(*reply);
    return value.is_object() && sha256_hex(value.dump()) == vector.response_sha256 && !repeated_member(*reply)
               ? Match::Respelt
               : Match::Different;
}

void run_vectors(Registrations registrations, const Scope& scope, const Subject& subject, Batches& batches,
                 RunState& state) {
    VectorPhase phase(registrations, scope, subject, batches, state);
    Result<void> read;
    batches.perform(
        [&] {
            for (const auto& path : state.options().vector_paths) {
                if (read && !state.is_over()) read = phase.submit_all(path);
            }
            if (read && state.options().enumeration.for_each) phase.submit_all(state.options().enumeration);
        },
        [&] { return state.is_over(); });
    // An interruption may cut the input short in the middle of a case.
    if (!state.is_over()) or_throw(read.and_then([&] { return phase.check_ids_were_met(); }));
}

}  // namespace sanki
