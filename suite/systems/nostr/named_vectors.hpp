#pragma once

#include "suite/systems/registration.hpp"

namespace sanki::nostr {

/// The examples of the Conclusion NIP, a game in each pairing, and every row of the catalogues.
std::vector<NamedVector> named_vectors();

}  // namespace sanki::nostr
