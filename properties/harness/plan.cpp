#include "properties/harness/plan.hpp"

#include <algorithm>

namespace sanki {

std::vector<std::uint8_t> encode_plan(const Plan& plan, std::uint8_t kinds) {
    std::vector<std::uint8_t> bytes{kinds};
    for (const Choice& choice : plan) {
        bytes.push_back(choice.kind);
        for (const std::uint8_t value : choice.values) bytes.push_back(value);
    }
    return bytes;
}

std::optional<Plan> decode_plan(std::span<const std::uint8_t> bytes, std::uint8_t kinds) {
    if (bytes.empty() || bytes[0] == 0 || bytes[0] > kinds) return std::nullopt;
    Plan plan;
    for (auto rest = bytes.subspan(1); !rest.empty();) {
        Choice& choice = plan.emplace_back();
        const auto record = rest.first(std::min(rest.size(), 1 + choice.values.size()));
        choice.kind = record[0] % bytes[0];
        std::ranges::copy(record.subspan(1), choice.values.begin());
        rest = rest.subspan(record.size());
    }
    return plan;
}

}  // namespace sanki
