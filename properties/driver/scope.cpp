#include "properties/driver/scope.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace sanki {

bool Scope::has_pairing(const std::string& pairing) const {
    return pairings.empty() || pairing.empty() || pairings.contains(pairing);
}

bool Scope::has_request(const RuleSystem& system, std::string_view request) const {
    return pairings.empty() || system.pairing_of == nullptr || has_pairing(system.pairing_of(request));
}

bool Scope::has_any_operation(const RuleSystem& system) const {
    if (!pairings.empty() && system.pairings.empty()) return false;
    return std::ranges::any_of(system.operations,
                               [&](const Operation& op) { return !closed_operations.contains(op.name); });
}

bool Scope::has_law(const Law& law) const {
    return std::ranges::none_of(law.needs, [&](const std::string& op) { return closed_operations.contains(op); }) &&
           (!wants_law || wants_law(law.id, law.rules));
}

bool Scope::has_scenario(const Scenario& scenario) const {
    return !closed_levels.contains(scenario.level()) && (pairings.empty() || has_pairing(scenario.pairing()));
}

std::vector<Question> Scope::questions_in(const RuleSystem& system, const Scenario& scenario) const {
    if (wants_law && !wants_law(agreement_law, scenario.rules())) return {};
    std::vector<Question> questions = scenario.questions();
    std::erase_if(questions, [&](const Question& question) {
        return closed_operations.contains(question.op) || !has_request(system, question.request);
    });
    return questions;
}

bool declines(const Reply& reply) {
    return reply && response_texts_agree(R"({"error":{"code":"unsupported_op"}})", *reply);
}

}  // namespace sanki
