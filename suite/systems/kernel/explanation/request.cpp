#include "suite/systems/kernel/explanation/request.hpp"

#include <fmt/format.h>

#include "suite/systems/kernel/explanation/position.hpp"
#include "suite/systems/kernel/explanation/primitives.hpp"
#include "suite/systems/kernel/explanation/session.hpp"

namespace sanki {
namespace {

struct Explainer {
    Explanation operator()(const abi::LegalMoves& request) const { return position_explanation(request.position); }
    Explanation operator()(const abi::Classify& request) const { return position_explanation(request.position); }
    Explanation operator()(const abi::Apply& request) const { return move_explanation(request.position, request.move); }
    Explanation operator()(const abi::StateAt& request) const {
        return session_explanation(request.session, request.cutoff);
    }
    Explanation operator()(const abi::VerdictAt& request) const {
        Explanation explanation = session_explanation(request.session, request.cutoff);
        explanation.lines.push_back(fmt::format("The invoker is {}.", name(request.invoker)));
        return explanation;
    }
    Explanation operator()(const abi::Check& request) const {
        return session_explanation(request.session, {&request.conclusion, 1});
    }
    Explanation operator()(const abi::SelectConclusion& request) const {
        return session_explanation(request.session, request.conclusions);
    }

    template <class Request>
    Explanation operator()(const Request& request) const {
        if constexpr (requires { primitive_explanation(request); }) return primitive_explanation(request);
        return {};
    }
};

}  // namespace

Explanation kernel_explanation(std::string_view request) {
    const auto decoded = abi::decode_request(request);
    if (decoded) return std::visit(Explainer{}, *decoded);
    const auto& [code, rule, message] = decoded.error();
    return {std::nullopt, {}, {fmt::format("The request is refused as {}: {} ({}).", name(code), message, rule)}};
}

}  // namespace sanki
