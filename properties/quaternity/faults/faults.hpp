#pragma once

#include <vector>

#include "properties/harness/fault.hpp"

namespace sanki::quaternity {

std::vector<Fault> movement_faults();
std::vector<Fault> settlement_faults();
std::vector<Fault> guard_faults();
std::vector<Fault> administration_faults();
std::vector<Fault> request_faults();

/// All of the above.
std::vector<Fault> match_faults();

}  // namespace sanki::quaternity
