#include "properties/kernel/blame.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace sanki {
namespace {

constexpr std::size_t most_rules = 4;

Rules blame(const abi::ChargeClock& request, Disagreement /*responses*/) {
    return rules_of_charge(request.time_control, request.clock, request.elapsed);
}

Rules blame(const abi::Select& request, Disagreement /*responses*/) {
    const auto& [boundary, cap, candidates] = request;
    const auto premoves =
        std::ranges::count_if(candidates, [&](const BareCandidate& c) { return c.timing < request.boundary; });
    Rules rules;
    if (std::ssize(candidates) >= cap) rules.emplace_back("SEL-4");
    if (std::ranges::count(candidates, boundary, &BareCandidate::timing) > 0) rules.emplace_back("SEL-1");
    return rules + Rules{premoves > 0 && premoves < std::ssize(candidates) ? "SEL-6" : "SEL-2", "OP-10"};
}

Rules blame(const abi::Charges& /*request*/, Disagreement /*responses*/) { return {"TIME-8", "TIME-9", "OP-12"}; }
Rules blame(const abi::Elapsed& /*request*/, Disagreement /*responses*/) { return {"TIME-9", "OP-11"}; }
Rules blame(const abi::Describe& /*request*/, Disagreement /*responses*/) { return {"OP-1"}; }
Rules blame(const abi::Ggn& /*request*/, Disagreement /*responses*/) { return {"GGN-13", "OP-2"}; }
Rules blame(const abi::OtherOperation& /*request*/, Disagreement /*responses*/) { return {"ABI-30"}; }

}  // namespace

Rules rules_of_charge(const TimeControl& control, const Clock& clock, Seconds spent) {
    if (clock.period >= std::ssize(control)) return {"CLOCK-10"};
    const Period& period = control[clock.period];
    Rules rules;
    if (!period.plies) {
        rules.emplace_back(spent <= clock.remaining ? "CLOCK-4" : "CLOCK-5");
    } else if (spent > clock.remaining + *period.increment) {
        rules.emplace_back("CLOCK-6");
    } else {
        rules.emplace_back(clock.plies_in_period + 1 < *period.plies ? "CLOCK-7" : "CLOCK-8");
        if (spent > clock.remaining) rules.emplace_back("CLOCK-6");
    }
    if (spent == Seconds{0} || spent == clock.remaining || spent == Budgets(control).of(clock))
        rules.emplace_back("CLOCK-9");
    return rules;
}

Rules blame_request(std::string_view text, std::string_view expected, std::string_view actual) {
    const auto request = abi::decode_request(text);
    if (!request) return {std::string(request.error().rule)};
    const Json right = parse_json(expected);
    const Json wrong = parse_json(actual);
    const std::string operation_rule = "OP-" + std::to_string(std::min<std::size_t>(request->index() + 1, 13));
    if (const auto code = error_code(wrong); code && code != "illegal" && !error_code(right)) {
        if (code == "inconsistent") return {"CHAIN-9", "SEL-5"};
        return {code == "invalid_position" ? "FEEN-10" : operation_rule};
    }
    Rules found;
    try {
        found = std::visit([&](const auto& arguments) { return blame(arguments, {right, wrong}); }, *request);
    } catch (const Json::exception&) {
        // The response has not even the shape that its operation prescribes.
        return {operation_rule};
    }
    Rules rules;
    for (std::string& rule : found) {
        if (rules.size() < most_rules && std::ranges::count(rules, rule) == 0) rules.push_back(std::move(rule));
    }
    return rules.empty() ? Rules{operation_rule} : rules;
}

}  // namespace sanki
