#pragma once

#include "suite/systems/registration.hpp"

namespace sanki::nostr {

/// The examples of the Conclusion NIP, a game in each pairing, every row of the catalogues, and their crossings.
std::vector<NamedVector> named_vectors();

}  // namespace sanki::nostr
