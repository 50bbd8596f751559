#pragma once

#include <string_view>

#include "suite/system/exhibit.hpp"

namespace sanki {

/// A request for one of the thirteen operations made readable, or the reason why it is refused. Any bytes may be
/// given. The exhibit is empty for `describe`, `ggn` and unknown operations.
Exhibit kernel_exhibit(std::string_view request);

}  // namespace sanki
