#include "suite/live/play/context.hpp"

#include <algorithm>

namespace sanki::live {

Span Context::reaction_time() const {
    if (reactions.empty()) return 2 * tolerance.patience;
    std::vector<Span> sorted = reactions;
    std::ranges::sort(sorted);
    return std::min<Span>(Seconds{2} + (sorted[sorted.size() / 2] * 3 / 2), tolerance.patience);
}

}  // namespace sanki::live
