#include "suite/exhibit/kernel.hpp"

#include <fmt/core.h>

#include "suite/exhibit/position.hpp"
#include "suite/exhibit/primitives.hpp"
#include "suite/exhibit/session.hpp"

namespace sanki {
namespace {

struct Exhibitor {
    Exhibit operator()(const abi::LegalMoves& request) const { return position_exhibit(request.position); }
    Exhibit operator()(const abi::Classify& request) const { return position_exhibit(request.position); }
    Exhibit operator()(const abi::Apply& request) const { return move_exhibit(request.position, request.move); }
    Exhibit operator()(const abi::StateAt& request) const { return session_exhibit(request.session, request.cutoff); }
    Exhibit operator()(const abi::VerdictAt& request) const {
        Exhibit exhibit = session_exhibit(request.session, request.cutoff);
        exhibit.account.push_back(fmt::format("The invoker is {}.", name(request.invoker)));
        return exhibit;
    }
    Exhibit operator()(const abi::Check& request) const {
        return session_exhibit(request.session, {&request.conclusion, 1});
    }
    Exhibit operator()(const abi::SelectConclusion& request) const {
        return session_exhibit(request.session, request.conclusions);
    }

    template <class Request>
    Exhibit operator()(const Request& request) const {
        if constexpr (requires { primitive_exhibit(request); }) return primitive_exhibit(request);
        return {};
    }
};

}  // namespace

Exhibit kernel_exhibit(std::string_view request) {
    const auto decoded = abi::decode_request(request);
    if (decoded) return std::visit(Exhibitor{}, *decoded);
    const auto& [code, rule, message] = decoded.error();
    return {std::nullopt, {}, {fmt::format("The request is refused as {}: {} ({}).", name(code), message, rule)}};
}

}  // namespace sanki
