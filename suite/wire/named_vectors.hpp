#pragma once

#include "suite/system/registration.hpp"

namespace sanki::wire {

/// The examples of the Conclusion NIP, a game in each pairing, and every row of the catalogues.
std::vector<NamedVector> named_vectors();

}  // namespace sanki::wire
