#include "suite/systems/kernel/setting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/abi/request.hpp"

namespace sanki {
namespace {

/// The seat of the furthest slot that holds a Ply, which is where a shrunk session has its point.
Seat last_to_play(const Session& session) {
    std::int64_t furthest = 1;
    for (const Ply& ply : session.plies) {
        if (const auto seat = session.terms.seat_of(ply.signer))
            furthest = std::max(furthest, half_move_of(*seat, ply.step));
    }
    return seat_on_move(furthest);
}

}  // namespace

std::optional<Position> position_in(std::string_view request) {
    const auto decoded = abi::decode_request(request);
    if (!decoded) return std::nullopt;
    return std::visit(
        [](const auto& asked) -> std::optional<Position> {
            if constexpr (requires { asked.position; }) return asked.position;
            if constexpr (requires { asked.session; }) return asked.session.terms.position;
            return std::nullopt;
        },
        *decoded);
}

std::vector<std::string> kernel_settings(std::string_view request) {
    const auto decoded = abi::decode_request(request);
    if (!decoded) return {};
    return std::visit(
        [](const auto& asked) -> std::vector<std::string> {
            if constexpr (requires { asked.position; }) {
                return {fmt::format("{}, {}", name(asked.position.pairing), name(asked.position.to_move))};
            }
            if constexpr (requires { asked.session; }) {
                const Terms& terms = asked.session.terms;
                return {name(terms.position.pairing),
                        fmt::format("{}, {}", terms.timestamper ? "attested" : "self-timed",
                                    name(last_to_play(asked.session)))};
            }
            return {};
        },
        *decoded);
}

}  // namespace sanki
