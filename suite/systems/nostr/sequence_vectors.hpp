#pragma once

#include "suite/systems/registration.hpp"

namespace sanki::nostr {

/// Vectors with a history, for verifiers that remember an event, a timing or an outcome from an earlier request.
void add_sequence_vectors(std::vector<NamedVector>& vectors);

}  // namespace sanki::nostr
