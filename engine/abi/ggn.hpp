#pragma once

#include <string>

#include "engine/position/variant.hpp"

namespace sanki::abi {

/// The response to OP-2, computed from the engine's own movement (GGN-1 to GGN-12).
std::string ggn_response(Variant variant);

}  // namespace sanki::abi
