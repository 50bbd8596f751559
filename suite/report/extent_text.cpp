#include "suite/report/extent_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sanki {
namespace {

using Names = std::set<std::string>;

std::string share_of(const Names& covered, const Names& missed, std::string_view plural) {
    const std::size_t all = covered.size() + missed.size();
    if (missed.empty()) return fmt::format("all {} {}", all, plural);
    if (covered.empty()) return fmt::format("none of the {} {}", all, plural);
    const bool few_missed = missed.size() <= 2 && missed.size() < covered.size();
    return fmt::format("only {} of {} {} ({}{})", covered.size(), all, plural, few_missed ? "all but " : "",
                       fmt::join(few_missed ? missed : covered, ", "));
}

}  // namespace

ExtentSplit split_extent(const RunResults& results) {
    std::vector<const RuleSystem*> systems;
    systems.reserve(results.systems.size());
    for (const SystemResults& system : results.systems) systems.push_back(system.system);
    const Extent whole = whole_extent(systems);
    ExtentSplit split;
    for (const auto names : {&Extent::operations, &Extent::pairings}) {
        for (const std::string& name : whole.*names) {
            (((results.extent.*names).contains(name) ? split.covered : split.missed).*names).insert(name);
        }
    }
    return split;
}

std::string limits_of_pass(const RunResults& results) {
    const auto [covered, missed] = split_extent(results);
    if (!results.passed() || (missed.operations.empty() && missed.pairings.empty())) return {};
    return fmt::format("covers {} and {}", share_of(covered.operations, missed.operations, "operations"),
                       share_of(covered.pairings, missed.pairings, "pairings"));
}

}  // namespace sanki
