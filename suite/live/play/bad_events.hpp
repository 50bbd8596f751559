#pragma once

#include <span>
#include <string_view>

namespace sanki::live {

class Opponent;

/// Events that must have no effect, each of which would have one on a client that skipped a single check.
struct BadEvents {
    std::string_view name;
    std::string_view rule;      ///< The LIVE rule that a client breaks by heeding them.
    std::string_view rests_on;  ///< The rule that they break.
    std::string_view note;
    /// The game is canonical, and if `is_ply` the opponent is on move.
    void (*publish)(Opponent& opponent);
    bool is_ply = false;
    bool needs_attestation = false;
};

std::span<const BadEvents> all_bad_events();
/// Null for an unknown name.
const BadEvents* find_bad_events(std::string_view name);

}  // namespace sanki::live
