#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/session/verdict.hpp"

namespace sanki::nostr {

/// One way for a game from the initial position, at 300 s + 3 s, to stand when it is concluded.
struct Ending {
    std::string_view phrase;            ///< The id of a vector is made from it, so it is never changed.
    std::vector<std::string> contents;  ///< The moves.
    BySeat<Verdict> verdicts;           ///< What each player gets by concluding.
    bool last_offers_draw = false;
    std::int64_t pause_before_last = 0;  ///< Further seconds before the last move.
    std::int64_t pause_after_last = 0;
    bool needs_chess = false;
};

/// They cover the ten statuses, the shortest game first and those that need chess last. Plans refer to them by number.
std::span<const Ending> endings();

/// The content for a move such as "e2e4".
std::string content_of_move(std::string_view squares);

}  // namespace sanki::nostr
