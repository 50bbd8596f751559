#include "suite/live/judging/display.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "properties/harness/json.hpp"

namespace sanki::live {
namespace {

/// Null if there is none.
Json member_of(const Json& value, const char* key) { return value.is_object() ? value.value(key, Json()) : Json(); }

std::optional<Claim> claim_in(const Json& verdict) {
    const Json status = member_of(verdict, "status");
    const Json first = member_of(member_of(verdict, "result"), "first");
    const Json second = member_of(member_of(verdict, "result"), "second");
    if (!status.is_string() || !first.is_number_integer() || !second.is_number_integer()) return std::nullopt;
    return Claim{status.get<std::string>(), {{first.get<std::int64_t>(), second.get<std::int64_t>()}}};
}

}  // namespace

std::optional<Display> read_display(std::string_view line, Time now) {
    const Json object = parse_json(line);
    const Json session = member_of(object, "session");
    const Json state = member_of(object, "state");
    const auto id = EventId::parse(session.is_string() ? session.get<std::string>() : "");
    if (!id || !state.is_string()) return std::nullopt;
    Display display{now, *id, state.get<std::string>(), claim_in(member_of(object, "verdict"))};
    for (const Json& offer : member_of(object, "offers")) {
        if (offer.is_string()) display.offers.push_back(offer.get<std::string>());
    }
    return display;
}

std::string order_line(std::string_view action, const EventId& session, const std::string& content) {
    Json order{{"do", action}, {"session", session.hex()}};
    if (action == "move") order.update({{"content", content}, {"draw", false}});
    return order.dump();
}

std::string to_text(const Claim& claim) {
    return fmt::format("{} {}/{}", claim.status, claim.scores[Seat::First], claim.scores[Seat::Second]);
}

std::string to_text(const Display& display) {
    std::string text = display.state;
    if (display.is_concluded()) text += ", " + (display.claim ? to_text(*display.claim) : "with no readable verdict");
    return display.offers.empty() ? text : fmt::format("{}, offering {}", text, fmt::join(display.offers, " "));
}

}  // namespace sanki::live
