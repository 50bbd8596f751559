#pragma once

#include <string>

namespace sanki::abi {

/// The response to OP-1, computed from the engine's own tables.
std::string describe_response();

}  // namespace sanki::abi
