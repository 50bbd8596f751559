#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "suite/report/reports.hpp"
#include "suite/report/scope_table.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

std::string generated_findings(const FaultFindings& found, const DetectionOptions& options) {
    if (found.laws.empty()) return fmt::format("  laws:    MISSED in {}\n", counted(options.cases, "case"));
    std::vector<std::string> catches;
    catches.reserve(found.laws.size());
    for (const LawCatch& caught : found.laws)
        catches.push_back(fmt::format("{} after {}", caught.law, with_commas(caught.after)));
    std::string text = fmt::format("  laws:    {}\n", fmt::join(catches, ", "));
    if (!found.shrunk) return text;
    const ShrunkSize& size = *found.shrunk;
    const std::string moves = size.moves ? fmt::format("{} in \"{}\", ", *size.moves, found.system->moves_member) : "";
    return text + fmt::format("  shrunk:  {}{}{}; blames {}\n", moves, counted(size.bytes, "byte"),
                              found.fault->needs_length ? " (needs length)" : "",
                              size.rules.empty() ? "no rule" : fmt::format("{}", fmt::join(size.rules, ", ")));
}

std::string vector_findings(const FaultFindings& found) {
    constexpr std::size_t most_named = 3;
    if (found.vectors.empty()) return "  vectors: MISSED\n";
    const std::span named(found.vectors.data(), std::min(found.vectors.size(), most_named));
    const std::size_t others = found.vectors.size() - named.size();
    return fmt::format("  vectors: {}{}\n", printable(fmt::format("{}", fmt::join(named, ", "))),
                       others == 0 ? "" : fmt::format(" and {} more", others));
}

std::string law_findings(const Detection& detection) {
    std::string text = "\nFaults that each law caught without the reference's help:\n";
    for (const LawFindings& law : detection.laws) {
        text += fmt::format("{:>6}  {}\n", law.faults == 0 ? "NONE" : with_commas(law.faults), law.law);
    }
    return text;
}

std::string generated_summary(const Detection& detection) {
    std::size_t caught = 0;
    const FaultFindings* last = nullptr;
    for (const FaultFindings& found : detection.faults) {
        if (found.laws.empty()) continue;
        ++caught;
        if (last == nullptr || found.laws.front().after > last->laws.front().after) last = &found;
    }
    std::string text = fmt::format("Generated cases caught {} of {} with seed {}", caught,
                                   counted(detection.faults.size(), "fault"), detection.options.seed);
    if (last != nullptr)
        text += fmt::format(", the last ({}) after {}", last->fault->name, counted(last->laws.front().after, "case"));
    text += ".\n";
    for (const auto& [member, moves] : detection.median_moves()) {
        text += fmt::format("Shrunk cases have a median of {} in \"{}\", leaving aside faults that need length.\n",
                            moves, member);
    }
    return text;
}

std::string findings_by_fault(const Detection& detection) {
    const DetectionOptions& options = detection.options;
    std::string text;
    for (const FaultFindings& found : detection.faults) {
        const Fault& fault = *found.fault;
        text += fmt::format("{} ({}, {}): {}\n", fault.name, fault.rule, name(fault.level), fault.description);
        if (options.generates) text += generated_findings(found, options);
        if (!options.vector_paths.empty()) text += vector_findings(found);
    }
    if (!detection.laws.empty()) text += law_findings(detection);
    text += '\n';
    if (options.generates) text += generated_summary(detection);
    if (!options.vector_paths.empty()) {
        const auto caught =
            std::ranges::count_if(detection.faults, [](const auto& found) { return !found.vectors.empty(); });
        text += fmt::format("Vectors caught {} of {}.\n", caught, counted(detection.faults.size(), "fault"));
    }
    return text;
}

}  // namespace

std::string detection_report(const Detection& detection) {
    std::string text = detection.options.is_table_only ? "" : findings_by_fault(detection);
    if (detection.options.tabulates()) text += (text.empty() ? "" : "\n") + scope_table(detection);
    const std::vector<std::string> missed = detection.missed();
    return text + (missed.empty() ? "PASSED\n" : fmt::format("FAILED: missed {}\n", fmt::join(missed, ", ")));
}

}  // namespace sanki
