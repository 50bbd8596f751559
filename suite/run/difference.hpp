#pragma once

#include <string>
#include <vector>

#include "suite/run/results.hpp"

namespace sanki {

/// Where a wrong response departs from the right one, such as `verdict.status: expected "timeout", got "nomove"`.
/// Lines are printable, and few however wrong the response is.
std::vector<std::string> differences(const Failure& failure);

/// The first of them.
std::string summary_of(const Failure& failure);

}  // namespace sanki
