#pragma once

#include <istream>
#include <set>

#include "engine/session/hex.hpp"
#include "suite/support/result.hpp"

namespace sanki::nostr {

/// The ids of TOLD-1, in hex or as NIP-19 writes them: one a line, or a JSON array of them. `#` starts a comment.
Result<std::set<EventId>> read_accepted(std::istream& input, const std::string& name);

}  // namespace sanki::nostr
