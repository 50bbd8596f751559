#pragma once

#include <vector>

#include "properties/harness/fault.hpp"

namespace sanki {

/// The model once for each position and session fault that can be planted in it, in the order of the rules.
std::vector<Fault> model_faults();

}  // namespace sanki
