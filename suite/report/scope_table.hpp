#pragma once

#include <string>

#include "suite/faults/detection.hpp"

namespace sanki {

/// Each fault against each group of operations and pairing, then the misses and a count.
std::string scope_table(const Detection& detection);

}  // namespace sanki
