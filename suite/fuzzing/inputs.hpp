#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/abi/request.hpp"
#include "properties/kernel/generators/session_plan.hpp"

// What the bytes of a fuzz input mean. Users store inputs, so a meaning is never changed.
namespace sanki::fuzz {

/// Removes the text up to the first `separator`, or all of it, and returns it without the separator.
std::string_view take_until(std::string_view& text, char separator);

/// A request about a position that need not parse. With a `move` it is for `apply`.
std::string position_request(std::string_view op, std::string_view feen, std::optional<std::string_view> move = {});

/// A FEEN on the first line, and a content in the rest.
struct MoveInput {
    std::string_view feen;
    std::string_view content;
};

MoveInput decode_move_input(std::string_view bytes);

/// The number of periods, three numbers for each, three for the clock, and the time spent. A byte below 200 is that
/// number, 200 to 239 are 2¹ to 2⁴⁰ less 1, and a higher one says that the next six hold the number, lowest first.
/// An increment or a quota is stored plus 1, and 0 is none. The values may be out of range.
abi::ChargeClock decode_clock_input(std::string_view bytes);

/// Two bytes that say what to ask, then a plan as `encode_plan` writes it.
struct PlanInput {
    std::uint8_t question = 0;
    std::uint8_t law = 0;
    Plan plan{};
};

std::optional<PlanInput> decode_plan_input(std::string_view bytes, std::uint8_t kinds);
std::string encode_plan_input(const PlanInput& input, std::uint8_t kinds);

/// The byte that selects a law. It comes from the id, so that new laws move no other.
std::uint8_t law_byte(std::string_view id);

/// The natural state at the horizon, one request for each invocation and Conclusion, and the race of Conclusions.
std::size_t count_session_requests(const SessionCase& built);
/// `index` is taken modulo that count.
abi::Request session_request(const SessionCase& built, std::size_t index);

}  // namespace sanki::fuzz
