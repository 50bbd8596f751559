#pragma once

#include "suite/systems/registration.hpp"

namespace sanki::nostr {

/// The topic `bags`: every departure in chess against chess, crossed with the modes, the foundings and the endings,
/// and a sample in every pairing.
void add_bag_vectors(std::vector<NamedVector>& vectors);

}  // namespace sanki::nostr
