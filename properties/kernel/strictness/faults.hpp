#pragma once

#include <vector>

#include "properties/harness/fault.hpp"

namespace sanki {

/// The faults of docs/rules/abi.md. Each alters a request or a response around the engine.
std::vector<Fault> strictness_faults();

}  // namespace sanki
