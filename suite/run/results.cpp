#include "suite/run/results.hpp"

#include <numeric>

#include "suite/support/text.hpp"

namespace sanki {

std::string_view name(Outcome outcome) {
    constexpr std::array<std::string_view, outcomes.size()> names{"passed", "failed", "warned", "known", "skipped"};
    return names[static_cast<std::size_t>(outcome)];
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

bool RunResults::checked_a_required_case() const {
    const auto required = static_cast<std::size_t>(Level::Required);
    return vectors[required].checked() + generated[required].checked() > 0;
}

std::vector<std::string> RunResults::objections() const {
    std::vector<std::string> reasons;
    if (const std::size_t failed = total()[Outcome::Failed]) reasons.push_back(counted(failed, "case") + " failed");
    if (ending == Ending::Breakdowns) reasons.emplace_back("the implementation kept breaking down");
    if (ending == Ending::UnusableModule) reasons.emplace_back("the module cannot be asked anything");
    if (!stale_ids.empty()) reasons.push_back(counted(stale_ids.size(), "known failure") + " passed");
    if (ending == Ending::Completed && !checked_a_required_case()) {
        reasons.emplace_back("no required case was checked");
    }
    return reasons;
}

}  // namespace sanki
