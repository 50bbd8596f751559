#include "suite/report/scope_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "suite/run/selection.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

char sign_of(const TableCell& cell) {
    if (cell.is_caught) return '+';
    return cell.is_missed() ? '!' : '.';
}

struct GroupColumn {
    std::string group;
    std::string signs{};
};

std::vector<GroupColumn> columns_of(const FaultFindings& found) {
    std::vector<GroupColumn> columns;
    for (const TableCell& cell : found.table) {
        if (columns.empty() || columns.back().group != cell.scope.group) columns.push_back({cell.scope.group});
        columns.back().signs += sign_of(cell);
    }
    return columns;
}

std::string table_line(std::string_view name, std::size_t name_width, const FaultFindings& found,
                       std::string GroupColumn::* part) {
    std::string line = fmt::format("{:<{}}", name, name_width);
    for (const GroupColumn& column : columns_of(found)) {
        line += fmt::format("  {:<{}}", column.*part, std::max(column.group.size(), column.signs.size()));
    }
    return std::string(trimmed(line)) + '\n';
}

std::string misses_of(const FaultFindings& found, std::uint64_t seed) {
    std::string text;
    for (const auto& [scope, is_caught, shown_by] : found.table) {
        if (!shown_by) continue;
        text += fmt::format("MISSED {} ({}) through {}{}{}: it shows in {}\n", found.fault->name, found.fault->rule,
                            scope.group, scope.pairing.empty() ? "" : " in ", scope.pairing,
                            generated_id({seed, *shown_by}));
    }
    return text;
}

}  // namespace

std::string scope_table(const Detection& detection) {
    std::size_t name_width = 0;
    for (const FaultFindings& found : detection.faults) name_width = std::max(name_width, found.fault->name.size());
    std::string text = fmt::format(
        "By group of operations and pairing: + a vector catches it, ! none does, . it shows in none of {}.\n",
        counted(detection.options.cases, "generated case"));
    std::string misses;
    std::size_t caught = 0;
    std::size_t missed = 0;
    const RuleSystem* system = nullptr;
    for (const FaultFindings& found : detection.faults) {
        if (std::exchange(system, found.system) != found.system) {
            text += '\n';
            if (!system->pairings.empty()) text += fmt::format("Pairings: {}\n", fmt::join(system->pairings, " "));
            text += table_line(system->name, name_width, found, &GroupColumn::group);
        }
        text += table_line(found.fault->name, name_width, found, &GroupColumn::signs);
        misses += misses_of(found, detection.options.seed);
        caught += static_cast<std::size_t>(std::ranges::count_if(found.table, &TableCell::is_caught));
        missed += static_cast<std::size_t>(std::ranges::count_if(found.table, &TableCell::is_missed));
    }
    return fmt::format("{}\n{}Vectors caught the fault in {} of the {} in which it can show.\n", text, misses,
                       with_commas(caught), counted(caught + missed, "cell"));
}

}  // namespace sanki
