#include "suite/run/run_state.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sanki {
namespace {

constexpr std::size_t vector_examples_a_rule = 5;

/// The smaller of the two stays, and stands for both.
void fold_into(Failure& kept, Failure other) {
    const std::size_t cases = kept.cases + other.cases;
    if (other.evidence.request.size() < kept.evidence.request.size()) kept = std::move(other);
    kept.cases = cases;
}

}  // namespace

RunState::RunState(const Subject& subject, const RunOptions& options, Interruption& interruption)
    : results{.options = options, .subject = subject.name, .subject_arguments = subject.arguments},
      is_module_(subject.is_module),
      interruption_(&interruption) {}

bool RunState::binds(Level level) const {
    return level == Level::Required || options().strict || (level == Level::Abi && is_module_);
}

bool RunState::excuses(const std::vector<std::string>& rules) {
    const auto rule =
        std::ranges::find_if(rules, [&](const auto& cited) { return options().known.rules.contains(cited); });
    if (rule != rules.end()) ++results.excused_by_rule[*rule];
    return rule != rules.end();
}

Outcome RunState::judge(const Failure& failure) {
    if (excuses(failure.rules) || options().known.ids.contains(failure.id)) return Outcome::Known;
    return binds(failure.level) ? Outcome::Failed : Outcome::Warned;
}

Failure* RunState::keep(Failure failure) {
    if (failure.outcome == Outcome::Known) return nullptr;
    if (failure.origin != Origin::Vector) return &failures_.emplace_back(std::move(failure));
    auto& examples = vector_examples_[{failure.outcome, failure.rules.empty() ? "" : failure.rules.front()}];
    if (examples.size() < vector_examples_a_rule)
        return examples.emplace_back(&failures_.emplace_back(std::move(failure)));
    Failure* largest =
        *std::ranges::max_element(examples, {}, [](const Failure* kept) { return kept->evidence.request.size(); });
    fold_into(*largest, std::move(failure));
    return largest;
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
    has_failed_ = true;
    if (watch_.has_given_up()) end(Ending::Breakdowns);
    if (options().fail_fast) end(Ending::FirstFailure);
    if (breakdown != nullptr) results.advice = watch_.advice();
}

void RunState::fail_protocol(Failure failure) {
    failure.origin = Origin::Protocol;
    failure.outcome = judge(failure);
    const Reply& reply = failure.evidence.reply;
    results.protocol.add(failure.outcome);
    results.vector_results.push_back({failure.id, failure.outcome, reply ? failure.note : reply.error().cause});
    conclude_case(failure.outcome, failure.level, failure.has_request() && !reply ? &reply.error() : nullptr);
    keep(std::move(failure));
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
    if (excuses(failure.rules) || options().known.ids.contains(canonical_bytes_id)) return;
    if (respelt_example_ != nullptr) return fold_into(*respelt_example_, std::move(failure));
    // However many answers show it, it counts as one check.
    results.protocol.add(failure.outcome);
    results.vector_results.push_back({std::string(canonical_bytes_id), failure.outcome, failure.note});
    conclude_case(failure.outcome, Level::Abi, nullptr);
    respelt_example_ = &failures_.emplace_back(std::move(failure));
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
    results.groups =
        diagnose({std::move_iterator(failures_.begin()), std::move_iterator(failures_.end())}, passed_requests);
    return std::move(results);
}

std::string given_up_reason(Level level) {
    return fmt::format("the program kept breaking down at the {} level", name(level));
}

}  // namespace sanki
