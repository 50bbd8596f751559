#pragma once

#include <span>
#include <string>

#include "suite/support/result.hpp"
#include "suite/support/rule_book.hpp"
#include "suite/systems/registration.hpp"

namespace sanki {

/// The text of rules.json, which gives each rule its vectors or the reason that it has none. Vectors that share a stem
/// are given as `stem/*`. It is refused if a rule has neither or both, or if either names an unknown rule.
Result<std::string> rule_index(const RuleBook& book, std::span<const Case> vectors,
                               std::span<const Exemption> exemptions);

}  // namespace sanki
