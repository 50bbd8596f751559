#include "suite/fuzzing/inputs.hpp"

#include <algorithm>

#include "engine/abi/json_writer.hpp"

namespace sanki::fuzz {
namespace {

/// Zero once the bytes have run out.
std::uint8_t take_byte(std::string_view& bytes) {
    if (bytes.empty()) return 0;
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

std::int64_t take_number(std::string_view& bytes) {
    const std::uint8_t lead = take_byte(bytes);
    if (lead < 200) return lead;
    if (lead < 240) return (std::int64_t{1} << (lead - 199)) - 1;
    std::int64_t number = 0;
    for (int place = 0; place < 6; ++place) number |= std::int64_t{take_byte(bytes)} << (8 * place);
    return number;
}

}  // namespace

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

std::string position_request(std::string_view op, std::string_view feen, std::optional<std::string_view> move) {
    abi::JsonWriter out;
    out.open('{').member("op", op).member("position", feen);
    if (move) out.member("move", *move);
    return out.close('}').take();
}

MoveInput decode_move_input(std::string_view bytes) {
    const std::string_view feen = take_until(bytes, '\n');
    return {feen, bytes};
}

abi::ChargeClock decode_clock_input(std::string_view bytes) {
    abi::ChargeClock request{};
    request.time_control.resize(take_byte(bytes) % 8);
    for (Period& period : request.time_control) {
        period.duration = Seconds{take_number(bytes)};
        if (const std::int64_t increment = take_number(bytes)) period.increment = Seconds{increment - 1};
        if (const std::int64_t plies = take_number(bytes)) period.plies = plies - 1;
    }
    request.clock = {take_number(bytes), take_number(bytes), Seconds{take_number(bytes)}};
    request.elapsed = Seconds{take_number(bytes)};
    return request;
}

std::optional<PlanInput> decode_plan_input(std::string_view bytes, std::uint8_t kinds) {
    PlanInput input{take_byte(bytes), take_byte(bytes)};
    auto plan = decode_plan({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}, kinds);
    if (!plan) return std::nullopt;
    input.plan = std::move(*plan);
    return input;
}

std::string encode_plan_input(const PlanInput& input, std::uint8_t kinds) {
    const std::vector<std::uint8_t> plan = encode_plan(input.plan, kinds);
    std::string bytes{static_cast<char>(input.question), static_cast<char>(input.law)};
    return bytes.append(reinterpret_cast<const char*>(plan.data()), plan.size());
}

std::uint8_t law_byte(std::string_view id) {
    std::uint64_t hash = 0;
    for (const char letter : id) hash = Random(hash + static_cast<std::uint8_t>(letter)).next();
    // Zero selects none.
    return static_cast<std::uint8_t>(1 + (hash % 255));
}

std::size_t count_session_requests(const SessionCase& built) {
    return 1 + built.invocations.size() + built.conclusions.size() + (built.conclusions.empty() ? 0 : 1);
}

abi::Request session_request(const SessionCase& built, std::size_t index) {
    index %= count_session_requests(built);
    if (index-- == 0) return abi::StateAt{built.session, built.horizon};
    if (index < built.invocations.size()) {
        const auto [invoker, cutoff, asks_state] = built.invocations[index];
        if (asks_state) return abi::StateAt{built.session, cutoff};
        return abi::VerdictAt{built.session, invoker, cutoff};
    }
    index -= built.invocations.size();
    if (index < built.conclusions.size()) return abi::Check{built.session, built.conclusions[index]};
    return abi::SelectConclusion{built.session, built.conclusions};
}

}  // namespace sanki::fuzz
