#pragma once

#include <vector>

#include "suite/systems/registration.hpp"

namespace sanki {

/// The ids of position.md, session.md and abi.md that no request and response can show.
std::vector<Exemption> kernel_exemptions();

}  // namespace sanki
