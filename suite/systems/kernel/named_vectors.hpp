#pragma once

#include <vector>

#include "suite/systems/registration.hpp"

namespace sanki {

/// The vectors of position.md, session.md and abi.md that are written for a reader. Throws if a case is miswritten,
/// or is `required` although its position is not regular.
std::vector<NamedVector> kernel_named_vectors();

}  // namespace sanki
