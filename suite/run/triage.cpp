#include "suite/run/triage.hpp"

#include <algorithm>

#include "properties/harness/operation.hpp"

namespace sanki {
namespace {

constexpr std::size_t shrunk_a_likeness = 2;
constexpr std::size_t shrunk_failures = 24;
constexpr std::size_t shrunk_warnings = 6;
constexpr std::size_t weight_of_breakdown = 8;
constexpr Duration overtime{2};

Failure as_drawn(const std::string& id, const DrawnCase& drawn, const Examination& failed, const Registration& owner) {
    Failure failure{.id = id,
                    .origin = Origin::Generated,
                    .level = drawn.scenario->level(),
                    .registration = &owner,
                    .rules = blame(*drawn.system, *failed.evidence),
                    .pairing = drawn.scenario->pairing(),
                    .evidence = *failed.evidence};
    if (failed.violation && !failed.broke_down()) failure.laws.push_back({failed.law, failed.violation->detail});
    return failure;
}

}  // namespace

Triage::Ruling Triage::take(const std::string& id, const DrawnCase& drawn, const Examination& failed,
                            Implementation& subject) {
    const RuleSystem& system = *drawn.system;
    if (std::vector<std::string> rules; is_listed_fault(system, *failed.evidence, rules) && state_.excuses(rules)) {
        return {Outcome::Known};
    }
    const Registration& owner = *std::ranges::find(registrations_, &system, &Registration::system);
    Failure failure = as_drawn(id, drawn, failed, owner);
    Precedent& precedent = precedents_[{drawn.family, failure.level, operation_of(failure.evidence.request),
                                        failure.rules.empty() ? "" : failure.rules.front()}];
    if (may_shrink(failure, precedent)) {
        shrink_failure(failure, drawn, failed, subject);
        ++precedent.shrunk;
        is_listed_fault(system, failure.evidence, failure.rules);
        failure.outcome = state_.judge(failure);
        effort_[failure.outcome] += failed.broke_down() ? weight_of_breakdown : 1;
        // Cut short, it may not have reached the rule that excuses it.
        if (state_.is_over() && !state_.options().known.rules.empty()) return {Outcome::Skipped};
    } else if (precedent.example != nullptr) {
        ++precedent.example->cases;
        return {precedent.outcome};
    } else if (precedent.shrunk > 0 && state_.excuses(precedent.rules)) {
        return {Outcome::Known};
    } else {
        failure.outcome = state_.binds(failure.level) ? Outcome::Failed : Outcome::Warned;
    }
    Ruling ruling{failure.outcome, failure.laws};
    precedent.outcome = failure.outcome;
    precedent.rules = failure.rules;
    precedent.example = state_.keep(std::move(failure));
    return ruling;
}

/// An answer that is exactly a planted fault's fails on that fault's rule, whatever else may be blamed.
bool Triage::is_listed_fault(const RuleSystem& system, const Evidence& evidence,
                             std::vector<std::string>& rules) const {
    const auto fault = std::ranges::find_if(system.faults, [&](const Fault& planted) {
        return state_.options().known.rules.contains(planted.rule) && reproduces(planted, evidence);
    });
    if (fault != system.faults.end()) add_rules(rules, {fault->rule});
    return fault != system.faults.end();
}

bool Triage::may_shrink(const Failure& failure, const Precedent& precedent) const {
    const bool binds = state_.binds(failure.level);
    const bool might_be_known = binds && !state_.options().known.rules.empty();
    if (might_be_known && (!state_.has_failed() || precedent.shrunk == 0)) return true;
    const auto effort = effort_.find(binds ? Outcome::Failed : Outcome::Warned);
    return precedent.shrunk < shrunk_a_likeness &&
           (effort == effort_.end() || effort->second < (binds ? shrunk_failures : shrunk_warnings));
}

void Triage::shrink_failure(Failure& failure, const DrawnCase& drawn, const Examination& failed,
                            Implementation& subject) {
    const bool may_hurry = deadline_ && state_.options().known.rules.empty();
    Counterexample shrunk = shrink(drawn, failed, subject, scope_, [&] {
        return state_.is_over() || (may_hurry && std::chrono::steady_clock::now() > *deadline_ + overtime);
    });
    failure.origin = Origin::Shrunk;
    failure.evidence = std::move(shrunk.evidence);
    failure.pairing = std::move(shrunk.pairing);
    failure.laws = std::move(shrunk.laws);
    // A breakdown stands first under its own rule.
    if (!failed.broke_down()) failure.rules.clear();
    add_rules(failure.rules, shrunk.rules);
}

}  // namespace sanki
