#pragma once

#include <iosfwd>
#include <string>

#include "suite/support/result.hpp"

namespace sanki {

/// Prints a rule, and explains the smallest of the vectors that test it.
Result<void> explain_rule(const std::string& id, std::ostream& out);

}  // namespace sanki
