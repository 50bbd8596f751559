#pragma once

#include <algorithm>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <vector>

#include "engine/session/time.hpp"

namespace sanki {

/// The candidate that SEL-6 selects, or null. `sorted` is in ascending (timing, id). `scan` gets the anterior
/// window and then the informed one, each in its scan order (SEL-1, SEL-2), and returns its choice or null.
template <class Candidate, class Scan>
const Candidate* scan_windows(std::span<const Candidate> sorted, Instant boundary, Scan scan) {
    const auto informed = std::ranges::lower_bound(sorted, boundary, {}, &Candidate::timing);
    const std::span<const Candidate> anterior(sorted.begin(), informed);
    if (const Candidate* premove = scan(std::views::reverse(anterior))) return premove;
    return scan(std::span<const Candidate>(informed, sorted.end()));
}

/// A candidate reduced to what OP-10 is told about it.
struct BareCandidate {
    std::string id;
    Instant timing;
    bool legal = false;
};

/// The id that OP-10 selects, or nothing for an unfilled slot.
std::optional<std::string> select_bare(std::vector<BareCandidate> candidates, Instant boundary, std::int64_t cap);

}  // namespace sanki
