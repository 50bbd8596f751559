#pragma once

#include <string_view>
#include <vector>

#include "suite/systems/registration.hpp"

namespace sanki {

/// The generators' coverage classes that bear on the response to a request, and for a move, what it takes and whether
/// it checks, piece by piece.
std::vector<Feature> kernel_features(std::string_view request);

}  // namespace sanki
