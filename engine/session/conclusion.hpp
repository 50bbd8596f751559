#pragma once

#include <optional>
#include <span>
#include <tl/expected.hpp>

#include "engine/session/replay.hpp"

namespace sanki {

/// The verdict of a Conclusion's invocation, and whether its claim is right (CONCL-3).
struct Ruling {
    Instant cutoff;
    Verdict verdict;
    bool conforming;
};

tl::expected<Ruling, NoVerdict> check_conclusion(const Replay& replay, const Conclusion& conclusion);

struct Canonical {
    EventId id;
    Instant cutoff;
    Verdict verdict;

    friend bool operator==(const Canonical&, const Canonical&) = default;
};

/// The conforming Conclusion with the smallest (timing, id), if any (CONCL-5). Fails only with
/// `NoVerdict::Inconsistent` (CONCL-9).
tl::expected<std::optional<Canonical>, NoVerdict> select_conclusion(const Replay& replay,
                                                                    std::span<const Conclusion> conclusions);

}  // namespace sanki
