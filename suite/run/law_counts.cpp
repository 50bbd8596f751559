#include "suite/run/law_counts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace sanki {
namespace {

std::string reason_to_skip(const Law& law, const Scope& scope) {
    std::vector<std::string> lacking = law.needs;
    std::erase_if(lacking, [&](const std::string& op) { return !scope.closed_operations.contains(op); });
    return lacking.empty() ? "" : fmt::format("needs {}", fmt::join(lacking, ", "));
}

}  // namespace

LawCounts::LawCounts(std::vector<SystemResults>& systems, const Scope& scope, bool counts_coverage)
    : systems_(systems) {
    for (SystemResults& results : systems) {
        if (results.is_skipped || results.system->families.empty()) continue;
        std::vector<LawResult>& laws = results.laws;
        laws.push_back({agreement_law, "Every answer is the reference's.", {}});
        for (const Family& family : results.system->families) {
            for (const Law& law : family.laws) {
                if (scope.wants_law && !scope.wants_law(law.id, law.rules)) continue;
                // Families may share a law.
                const auto place = std::ranges::find(laws, law.id, &LawResult::id);
                places_[&law] = static_cast<std::size_t>(place - laws.begin());
                if (place == laws.end())
                    laws.push_back({law.id, law.statement, law.rules, {}, reason_to_skip(law, scope)});
            }
            if (!counts_coverage) continue;
            for (const std::string& listed : family.classes) classes_[&family][listed] = 0;
        }
    }
}

SystemResults& LawCounts::results_of(const RuleSystem* system) {
    return *std::ranges::find(systems_, system, &SystemResults::system);
}

void LawCounts::count(const DrawnCase& drawn, std::span<const Examination> examinations, Outcome outcome) {
    std::vector<LawResult>& laws = results_of(drawn.system).laws;
    laws.front().cases.add(outcome);
    for (const Examination& examination : examinations) {
        if (examination.law == nullptr || !examination.applied || examination.broke_down()) continue;
        laws[places_.at(examination.law)].cases.add(examination.violation ? outcome : Outcome::Passed);
    }
}

void LawCounts::count_classes(const DrawnCase& drawn, const std::vector<std::string>& classes) {
    for (const std::string& reached : std::set(classes.begin(), classes.end())) ++classes_[drawn.family][reached];
}

void LawCounts::close() {
    for (SystemResults& results : systems_) {
        for (LawResult& law : results.laws) {
            if (law.cases.checked() > 0) {
                law.skipped_because.clear();
            } else if (law.skipped_because.empty()) {
                law.skipped_because = "no case met it";
            }
        }
        for (const Family& family : results.system->families) {
            for (const auto& [reached, cases] : classes_[&family])
                results.coverage.push_back({family.name, reached, cases});
        }
    }
}

}  // namespace sanki
