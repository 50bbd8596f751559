#include "suite/live/play/scene_result.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "suite/support/text.hpp"
#include "suite/systems/kernel/explanation/position.hpp"

namespace sanki::live {

Explanation explain(const GameLog& log, Time began, Time until) {
    constexpr std::size_t messages_shown = 22;
    constexpr std::size_t message_bytes = 160;
    Explanation explanation;
    const auto held = log.held_at(until);
    if (const Replay* replay = held->replay())
        explanation.diagram = diagram_of(replay->position_after(replay->chain().size()));

    std::vector<Message> messages;
    for (const Message& message : log.messages) {
        if (message.at <= until)
            messages.insert(std::ranges::upper_bound(messages, message.at, {}, &Message::at), message);
    }
    const std::size_t left_out = messages.size() - std::min(messages.size(), messages_shown);
    for (const Message& message : std::span(messages).subspan(left_out)) {
        explanation.timeline.push_back({message.counts ? Moment::Kind::Counted : Moment::Kind::PassedOver,
                                        (message.at - began).count(), message.sender,
                                        printable(message.text, message_bytes)});
    }
    explanation.lines.push_back(
        fmt::format("The client is {}. Times are milliseconds, and each message stands under its sender.{}",
                    name(log.seat), left_out == 0 ? "" : fmt::format(" The first {} are left out.", left_out)));
    return explanation;
}

}  // namespace sanki::live
