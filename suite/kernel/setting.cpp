#include "suite/kernel/setting.hpp"

#include "engine/abi/request.hpp"

namespace sanki {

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

}  // namespace sanki
