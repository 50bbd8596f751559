#include "suite/vectors/rule_index.hpp"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "properties/harness/json.hpp"

namespace sanki {
namespace {

/// For each start of an id that ends in a slash, how many ids have it.
using StemCounts = std::map<std::string_view, std::size_t>;

void count_stems(std::string_view id, StemCounts& counts) {
    for (std::size_t slash = id.find('/'); slash != std::string_view::npos; slash = id.find('/', slash + 1)) {
        ++counts[id.substr(0, slash + 1)];
    }
}

/// The fewest ids and patterns that stand for exactly these ids.
std::set<std::string> abbreviated(const std::set<std::string_view>& ids, const StemCounts& among_all) {
    StemCounts among_these;
    for (const std::string_view id : ids) count_stems(id, among_these);
    const auto pattern_for = [&](std::string_view id) {
        for (std::size_t slash = id.find('/'); slash != std::string_view::npos; slash = id.find('/', slash + 1)) {
            const std::string_view stem = id.substr(0, slash + 1);
            if (among_these[stem] > 1 && among_these[stem] == among_all.at(stem)) return fmt::format("{}*", stem);
        }
        return std::string(id);
    };
    std::set<std::string> patterns;
    for (const std::string_view id : ids) patterns.insert(pattern_for(id));
    return patterns;
}

}  // namespace

Result<std::string> rule_index(const RuleBook& book, std::span<const Case> vectors,
                               std::span<const Exemption> exemptions) {
    std::string gaps;
    StemCounts stems;
    std::map<std::string_view, std::set<std::string_view>> citers;
    for (const Case& vector : vectors) {
        count_stems(vector.id, stems);
        for (const std::string& rule : vector.rules) {
            citers[rule].insert(vector.id);
            if (book.find(rule) == nullptr) gaps += fmt::format("\n{} cites {}, which is no rule", vector.id, rule);
        }
    }
    std::map<std::string_view, std::string_view> reasons;
    for (const auto& [rule, reason] : exemptions) {
        reasons[rule] = reason;
        if (book.find(rule) == nullptr) gaps += fmt::format("\n{} is exempted, but is no rule", rule);
    }

    std::string entries;
    for (const Rule& rule : book.rules()) {
        const std::set<std::string_view>& ids = citers[rule.id];
        const std::string_view reason = reasons[rule.id];
        if (ids.empty() && reason.empty()) gaps += fmt::format("\n{} has neither a vector nor a reason", rule.id);
        if (!ids.empty() && !reason.empty())
            gaps += fmt::format("\n{} is exempted, but {} cites it", rule.id, *ids.begin());
        Json entry{{"page", rule.page}, {"count", ids.size()}};
        if (ids.empty()) {
            entry["reason"] = reason;
        } else {
            entry["vectors"] = abbreviated(ids, stems);
        }
        entries += fmt::format("{}\n\"{}\":{}", entries.empty() ? "" : ",", rule.id, entry.dump());
    }
    if (!gaps.empty()) return tl::unexpected("the rules and the vectors do not match:" + gaps);
    return fmt::format("{{\"format\":1,\"rules\":{{{}\n}}}}\n", entries);
}

}  // namespace sanki
