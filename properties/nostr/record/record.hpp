#pragma once

#include <string_view>

#include "properties/harness/record.hpp"

namespace sanki::nostr {

/// `RuleSystem::retrace` for the two operations on signed events.
Record retrace_request(std::string_view text, Given given);

}  // namespace sanki::nostr
