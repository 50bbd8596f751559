#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "suite/systems/registration.hpp"

namespace sanki {

/// Every rule system that the suite knows, the kernel first.
std::span<const Registration> registrations();
std::vector<const RuleSystem*> rule_systems();

/// The system that has an operation; the kernel for any other name, since it is the one to refuse it.
const Registration& registration_for(std::string_view op);

/// The reference's response to a request of any system; empty for no answer.
std::string reference_answer(std::string_view request);

/// An implementation in which the named fault answers the operations of its own system, and the reference the
/// rest. Empty if there is no such fault.
Answerer faulty_answerer(std::string_view fault_name);

}  // namespace sanki
