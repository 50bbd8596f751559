#pragma once

#include <string_view>

#include "suite/systems/explanation.hpp"

namespace sanki {

/// A request for one of the thirteen operations made readable, or the reason why it is refused. Any bytes may be
/// given. The explanation is empty for `describe`, `ggn` and unknown operations.
Explanation kernel_explanation(std::string_view request);

}  // namespace sanki
