#include "suite/run/run_state.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "suite/run/diagnosis.hpp"
#include "suite/run/excuses.hpp"
#include "suite/run/likeness.hpp"

namespace sanki {

RunState::RunState(const Subject& subject, const RunOptions& options, Interruption& interruption)
    : results{.options = options, .subject = subject.name, .subject_arguments = subject.arguments},
      is_module_(subject.is_module),
      interruption_(&interruption) {}

bool RunState::binds(Level level) const {
    return level == Level::Required || options().strict || (level == Level::Abi && is_module_);
}

Outcome RunState::judge(Failure& failure) {
    if (failure.wrong_parts.empty()) failure.retrace();
    if (excuse(options().known, failure, results.excused)) return Outcome::Known;
    if (!binds(failure.level)) return Outcome::Warned;
    if (!failure.is_generated() || failure.is_breakdown()) results.to_accept.ids.insert(entry_for(failure));
    return Outcome::Failed;
}

void RunState::keep(Failure failure) {
    if (failure.outcome != Outcome::Known) failures_.add(std::move(failure));
}

void RunState::note_pass(const std::string& id) {
    for (std::string& entry : options().known.entries_for(id)) results.stale_ids.push_back(std::move(entry));
}

void RunState::conclude_case(Outcome outcome, Level level, const Breakdown* breakdown) {
    if (breakdown == nullptr) {
        watch_.saw_answer();
    } else if (outcome == Outcome::Failed) {
        watch_.saw_breakdown(*breakdown);
    } else if (outcome == Outcome::Warned) {
        watch_.saw_harmless_breakdown(*breakdown, level);
    }
    if (outcome != Outcome::Failed) return;
    if (watch_.has_given_up()) end(Ending::Breakdowns);
    if (options().fail_fast) end(Ending::FirstFailure);
    if (breakdown != nullptr) results.advice = watch_.advice();
}

Outcome RunState::fail_protocol(Failure failure) {
    failure.origin = Origin::Protocol;
    failure.outcome = judge(failure);
    const Reply& reply = failure.evidence.reply;
    results.protocol.add(failure.outcome);
    results.vector_results.push_back({failure.id, failure.outcome, reply ? failure.note : reply.error().cause});
    conclude_case(failure.outcome, failure.level, failure.has_request() && !reply ? &reply.error() : nullptr);
    const Outcome outcome = failure.outcome;
    keep(std::move(failure));
    return outcome;
}

void RunState::note_respelt(const std::string& id, Origin origin, const Registration& registration, Evidence evidence) {
    if (!options().selection.has_level(Level::Abi) || is_over()) return;
    Failure failure{.id = id,
                    .origin = origin,
                    .level = Level::Abi,
                    .registration = &registration,
                    .rules = {"ABI-6"},
                    .note = "The value is right, but its bytes are not in canonical form.",
                    .evidence = std::move(evidence)};
    failure.outcome = binds(Level::Abi) ? Outcome::Failed : Outcome::Warned;
    for (const std::string& entry : {failure.rules.front(), std::string(canonical_bytes_id)}) {
        if (!options().known.rules.contains(entry) && !options().known.ids.contains(entry)) continue;
        ++results.excused[entry];
        return;
    }
    if (respelt_example_) return fold_into(*respelt_example_, std::move(failure));
    if (failure.outcome == Outcome::Failed) results.to_accept.ids.emplace(canonical_bytes_id);

    // However many answers show it, it counts as one check.
    results.protocol.add(failure.outcome);
    results.vector_results.push_back({std::string(canonical_bytes_id), failure.outcome, failure.note});
    conclude_case(failure.outcome, Level::Abi, nullptr);
    respelt_example_ = std::move(failure);
}

void RunState::end(Ending ending) {
    if (is_over()) return;
    results.ending = ending;
    interruption_->raise();
}

void RunState::show_progress(std::optional<double> fraction) const {
    if (!options().on_progress) return;
    options().on_progress(
        {sum(results.vectors).checked(), sum(results.generated).checked(), results.total()[Outcome::Failed], fraction});
}

RunResults RunState::close() {
    if (is_over() && results.ending == Ending::Completed) results.ending = Ending::Interrupted;
    std::vector<Failure> failures = failures_.take();
    if (respelt_example_) failures.push_back(std::move(*respelt_example_));
    const Spectrum spectrum = passed_requests.spectrum_for(failures);
    if (options().generates) results.to_accept.rules = rules_to_accept(failures, spectrum);
    results.groups = diagnose(std::move(failures), spectrum);
    for (FailureGroup& group : results.groups) {
        // What a run that stopped early has seen rules out too little.
        if (results.ending == Ending::Completed) group.behaves_like = likeness_of(group, passed_requests);
    }
    return std::move(results);
}

std::string given_up_reason(Level level) {
    return fmt::format("the program kept breaking down at the {} level", name(level));
}

}  // namespace sanki
