#pragma once

#include <span>
#include <string>
#include <string_view>

#include "properties/harness/level.hpp"

namespace sanki::nostr {

/// The level of a case whose answer rests on these rules: `Required`, unless docs/levels.md lists one as advisory.
Level level_of(std::span<const std::string> rules);
/// The same, for ids with spaces between them.
Level level_of(std::string_view rules);

}  // namespace sanki::nostr
