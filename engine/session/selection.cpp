#include "engine/session/selection.hpp"

#include <set>
#include <string_view>
#include <tuple>

namespace sanki {

std::optional<std::string> select_bare(std::vector<BareCandidate> candidates, Instant boundary, std::int64_t cap) {
    std::ranges::sort(candidates, {}, [](const BareCandidate& c) { return std::tie(c.timing, c.id); });
    std::set<std::string_view> legal_ids;
    for (const BareCandidate& candidate : candidates) {
        if (candidate.legal) legal_ids.insert(candidate.id);
    }
    const auto first_legal = [&](auto window) -> const BareCandidate* {
        for (const BareCandidate& candidate : std::views::take(window, cap)) {
            if (legal_ids.contains(candidate.id)) return &candidate;
        }
        return nullptr;
    };
    const BareCandidate* selected = scan_windows<BareCandidate>(candidates, boundary, first_legal);
    return selected != nullptr ? std::optional(selected->id) : std::nullopt;
}

}  // namespace sanki
