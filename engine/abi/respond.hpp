#pragma once

#include "engine/abi/request.hpp"

namespace sanki::abi {

/// The canonical response to a decoded request (OP-1 to OP-13).
tl::expected<std::string, Error> respond(const Request& request);

}  // namespace sanki::abi
