#include "suite/run/results.hpp"

#include <numeric>

#include "suite/support/text.hpp"

namespace sanki {
namespace {

/// The cases of which one must pass, so that a run which tested nothing does not.
struct DecisiveCases {
    Tally tally;
    std::string kind;
};

/// A report's own commands name cases and rules of any level, and a right program must pass them.
DecisiveCases decisive_cases(const RunResults& results) {
    Tally required = results.vectors[static_cast<std::size_t>(Level::Required)];
    required += results.generated[static_cast<std::size_t>(Level::Required)];
    const Selection& selection = results.options.selection;
    const bool names_cases = !selection.ids.empty() || !selection.rules.empty();
    if (names_cases && required.checked() + required[Outcome::Skipped] == 0) return {results.total(), "chosen"};
    return {required, "required"};
}

}  // namespace

std::string_view name(Outcome outcome) {
    constexpr std::array<std::string_view, outcomes.size()> names{"passed", "failed", "warned", "known", "skipped"};
    return names[static_cast<std::size_t>(outcome)];
}

void Failure::retrace() {
    if (registration == nullptr || !has_request()) return;
    const Record record = record_of(*registration->system, evidence);
    wrong_parts = record.wrong_parts();
    realism = record.realism;
}

Tally& Tally::operator+=(const Tally& other) {
    for (const Outcome outcome : outcomes) add(outcome, other[outcome]);
    return *this;
}

std::size_t Tally::checked() const {
    return std::accumulate(counts_.begin(), counts_.end(), std::size_t{0}) - (*this)[Outcome::Skipped];
}

Outcome Tally::worst() const {
    for (const Outcome outcome : {Outcome::Failed, Outcome::Warned, Outcome::Known, Outcome::Passed}) {
        if ((*this)[outcome] > 0) return outcome;
    }
    return Outcome::Skipped;
}

Tally sum(const std::array<Tally, levels.size()>& by_level) {
    Tally all;
    for (const Tally& tally : by_level) all += tally;
    return all;
}

Tally RunResults::total() const {
    Tally all = protocol;
    all += sum(vectors);
    all += sum(generated);
    return all;
}

bool RunResults::passed_a_decisive_case() const { return decisive_cases(*this).tally[Outcome::Passed] > 0; }

std::vector<std::string> RunResults::objections() const {
    std::vector<std::string> reasons;
    if (const std::size_t failed = total()[Outcome::Failed]) reasons.push_back(counted(failed, "case") + " failed");
    if (ending == Ending::Breakdowns) reasons.emplace_back("the implementation kept breaking down");
    if (ending == Ending::UnusableModule) reasons.emplace_back("the module cannot be asked anything");
    if (!stale_ids.empty()) reasons.push_back(counted(stale_ids.size(), "known failure") + " passed");
    const auto [decisive, kind] = decisive_cases(*this);
    if (ending == Ending::Completed && decisive[Outcome::Passed] + decisive[Outcome::Failed] == 0) {
        reasons.push_back("no " + kind + (decisive.checked() == 0 ? " case was checked" : " case passed"));
    }
    return reasons;
}

}  // namespace sanki
