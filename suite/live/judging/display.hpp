#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/session/session.hpp"
#include "suite/live/world.hpp"

namespace sanki::live {

/// What a controlled client shows its user of one session.
struct Display {
    Time at;
    EventId session;
    std::string state;
    std::optional<Claim> claim{};
    std::vector<std::string> offers{};

    bool is_concluded() const { return state == "concluded"; }
};

/// Nothing for a line of the client's log.
std::optional<Display> read_display(std::string_view line, Time now);

/// The line that tells a controlled client to act. Only a move has a content.
std::string order_line(std::string_view action, const EventId& session, const std::string& content);

/// Such as "checkmate 100/0".
std::string to_text(const Claim& claim);
std::string to_text(const Display& display);

}  // namespace sanki::live
