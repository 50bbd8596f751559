#include "properties/driver/check_laws.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidcheck/Random.h>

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

/// `rc::check` takes its seed from the environment alone, and its shrinking has no budget. So the generator is called
/// directly, at growing sizes, and `shrink` walks its tree of plans.
void check_family(const RuleSystem& system, const Family& family, Implementation& subject, const LawOptions& options,
                  std::uint64_t cases, LawResults& results) {
    const rc::Gen<Plan> generator = plans(family.draw);
    rc::Random random(options.seed);
    for (std::uint64_t index = 0; index < cases && !results.counterexample; ++index) {
        const auto size = static_cast<int>(index * max_plan_size / cases);
        DrawnCase drawn{&system, &family, generator(random.split(), size).value()};
        drawn.scenario = family.build(drawn.plan);
        if (!options.scope.has_scenario(*drawn.scenario)) continue;
        const auto failed = examine_fully(drawn, subject, options.scope, results);
        if (failed) results.counterexample = shrink(drawn, *failed, subject, options.scope);
    }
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
        check_family(system, family, subject, options, cases, results);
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
