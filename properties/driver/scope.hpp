#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "properties/harness/rule_system.hpp"

namespace sanki {

/// The name under which agreement with the reference stands among the laws.
inline const std::string agreement_law = "agreement";

/// What an implementation may be asked. As constructed, that is everything.
struct Scope {
    /// The unsupported or unwanted operations. The empty name stands for requests that name none.
    std::set<std::string> closed_operations{};
    std::set<Level> closed_levels{};
    /// Empty for all. What concerns no pairing is in scope, unless its whole rule system has none.
    std::set<std::string> pairings{};
    /// Chooses among the laws. For agreement, the rules are those that the case was built to test.
    std::function<bool(const std::string& law, const std::vector<std::string>& rules)> wants_law{};

    bool has_pairing(const std::string& pairing) const;
    bool has_request(const RuleSystem& system, std::string_view request) const;
    bool has_any_operation(const RuleSystem& system) const;
    bool has_law(const Law& law) const;
    /// Whether its level and its pairing are in scope.
    bool has_scenario(const Scenario& scenario) const;
    std::vector<Question> questions_in(const RuleSystem& system, const Scenario& scenario) const;
};

/// Whether the reply to an operation's simple request says that the operation is not supported.
bool declines(const Reply& reply);

}  // namespace sanki
