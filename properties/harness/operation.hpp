#pragma once

#include <string>
#include <string_view>

namespace sanki {

/// The `op` that a request names; empty if it names none. Nothing after that member is read.
std::string operation_of(std::string_view request);

}  // namespace sanki
