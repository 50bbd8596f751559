#pragma once

#include "properties/harness/rule_system.hpp"

namespace sanki {

/// Sanki's thirteen operations: their families of generated cases, their laws and their planted faults.
const RuleSystem& kernel_system();

}  // namespace sanki
