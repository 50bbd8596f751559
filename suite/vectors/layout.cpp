#include "suite/vectors/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "properties/harness/operation.hpp"
#include "suite/systems/registry.hpp"
#include "suite/vectors/golden.hpp"

namespace sanki {
namespace {

/// Readers open these files by name, so each holds all of its topic.
constexpr auto undivided_topics =
    std::to_array<std::string_view>({"positions", "selection", "clocks", "natural-state", "long-games", "verdicts",
                                     "conclusions", "nonlaws", "rule-system", "strictness", "events", "quaternity"});

}  // namespace

std::string file_for(const Case& vector) {
    const std::string_view topic = topic_in(vector.id);
    if (vector.pairing.empty() || std::ranges::count(undivided_topics, topic) > 0) return fmt::format("{}.json", topic);
    std::string pairing = vector.pairing;
    std::ranges::replace(pairing, '/', '-');
    return fmt::format("{}.{}.json", topic, pairing);
}

Json description_of(std::span<const Case> vectors) {
    std::set<std::string> operations;
    std::set<std::string> pairings;
    bool serves_every_client = false;
    for (const Case& vector : vectors) {
        const std::string op = operation_of(vector.request);
        const RuleSystem& system = *registration_for(op).system;
        if (std::ranges::count(system.operations, op, &Operation::name) > 0) operations.insert(op);
        if (!vector.pairing.empty()) pairings.insert(vector.pairing);
        serves_every_client |= vector.pairing.empty() && !system.pairings.empty();
    }
    Json description{
        {"topic", topic_in(vectors.front().id)}, {"counts", counts_of(vectors)}, {"operations", operations}};
    if (!serves_every_client) description["pairings"] = pairings;
    return description;
}

Json counts_of(std::span<const Case> vectors) {
    Json counts{{"total", vectors.size()}, {"generated", std::ranges::count_if(vectors, is_generated)}};
    for (const Level level : levels) counts[name(level)] = std::ranges::count(vectors, level, &Case::level);
    return counts;
}

}  // namespace sanki
