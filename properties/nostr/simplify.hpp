#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sanki::nostr {

/// Smaller bags. A signed event cannot be edited, and a link left dangling would raise a question of its own, at
/// another level. So an event goes together with all that name it, and an attestation only with its event.
std::vector<std::string> simplify_request(std::string_view request);

}  // namespace sanki::nostr
