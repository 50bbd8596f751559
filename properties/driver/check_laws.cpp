#include "properties/driver/check_laws.hpp"

#include <fmt/format.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>

#include "properties/driver/plans.hpp"

namespace sanki {
namespace {

/// The first examination that fails, if any does.
std::optional<Examination> examine_fully(const DrawnCase& drawn, Implementation& subject, const Scope& scope,
                                         LawResults& results) {
    const Examiner examiner(*drawn.system, subject, scope);
    // The laws go first, since their account of a failure says more than a disagreement does.
    for (const Law& law : drawn.family->laws) {
        if (!scope.has_law(law)) continue;
        Examination examination = examiner.law(law, *drawn.scenario);
        if (examination.evidence) return examination;
        results.cases_by_law[law.id] += examination.applied ? 1 : 0;
    }
    Examination examination = examiner.agreement(scope.questions_in(*drawn.system, *drawn.scenario));
    if (examination.evidence) return examination;
    results.cases_by_law[agreement_law] += examination.applied ? 1 : 0;
    return std::nullopt;
}

void check_family(const RuleSystem& system, const Family& family, Implementation& subject, const Scope& scope,
                  const rc::detail::TestParams& parameters, LawResults& results) {
    const auto property = [&] {
        DrawnCase drawn{&system, &family, *plans(family)};
        if (results.counterexample) return false;
        drawn.scenario = family.build(drawn.plan);
        if (!scope.has_scenario(*drawn.scenario)) return true;
        const auto failed = examine_fully(drawn, subject, scope, results);
        if (failed) results.counterexample = shrink(drawn, *failed, subject, scope);
        return !failed;
    };
    // What rc::check does, but with our seed, and leaving the printing to the caller.
    rc::detail::TestListenerAdapter silence;
    const auto result = rc::detail::checkProperty(rc::detail::toProperty(property), {}, parameters, silence, {});
    rc::detail::FailureResult failure;
    if (!results.counterexample && result.match(failure)) throw std::runtime_error(failure.description);
}

std::string counterexample_text(const Counterexample& shrunk) {
    const Evidence& evidence = shrunk.evidence;
    std::string text;
    for (const BrokenLaw& broken : shrunk.laws)
        text += fmt::format("law:      {}: {}\n", broken.law->id, broken.detail);
    if (shrunk.laws.empty()) text = fmt::format("law:      {}\n", agreement_law);
    return text + fmt::format("rules:    {}\nrequest:  {}\nexpected: {}\nactual:   {}\n", fmt::join(shrunk.rules, ", "),
                              evidence.request, evidence.expected,
                              evidence.reply ? *evidence.reply : evidence.reply.error().cause);
}

}  // namespace

bool LawResults::passed() const {
    return !counterexample && std::ranges::any_of(cases_by_law, [](const auto& law) { return law.second > 0; });
}

LawResults check_laws(const RuleSystem& system, Implementation& subject, LawOptions options) {
    Scope& scope = options.scope;
    for (const Operation& op : system.operations) {
        if (!scope.closed_operations.contains(op.name) && declines(subject.ask(op.simple_request))) {
            scope.closed_operations.insert(op.name);
        }
    }
    LawResults results;
    std::uint64_t total_share = 0;
    for (const Family& family : system.families) {
        total_share += family.share;
        for (const Law& law : family.laws) results.cases_by_law[law.id] = 0;
    }
    for (const Family& family : system.families) {
        if (results.counterexample || !scope.has_any_operation(system)) break;
        const auto cases = (std::uint64_t{options.cases} * family.share + total_share - 1) / total_share;
        // RapidCheck's own shrinking has no budget, so `shrink` walks the same tree of plans in its place.
        check_family(system, family, subject, scope,
                     {.seed = options.seed, .maxSuccess = static_cast<int>(cases), .disableShrinking = true}, results);
    }

    results.text = fmt::format("seed:     {}\n", options.seed);
    if (results.counterexample) {
        results.text += counterexample_text(*results.counterexample);
        return results;
    }
    for (const auto& [law, cases] : results.cases_by_law) {
        results.text += cases == 0 ? fmt::format("{}: skipped\n", law) : fmt::format("{}: {} cases\n", law, cases);
    }
    return results;
}

}  // namespace sanki
