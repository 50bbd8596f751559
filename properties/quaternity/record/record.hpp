#pragma once

#include <string_view>

#include "properties/harness/record.hpp"

namespace sanki::quaternity {

/// `RuleSystem::retrace` for `quaternity_match`.
Record retrace_match(std::string_view text, Given given);

}  // namespace sanki::quaternity
