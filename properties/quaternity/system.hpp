#pragma once

#include "properties/harness/rule_system.hpp"

namespace sanki {

/// Quaternity matches: the operation `quaternity_match`, with its one family and its faults.
const RuleSystem& quaternity_system();

}  // namespace sanki
