#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "properties/harness/level.hpp"

namespace sanki::nostr {

std::vector<std::string> split(std::string_view text, char separator);

/// The level of a case that rests on these rules, given with spaces between them. It is `Required` only if
/// events.md marks every one [spec]. Open points have no standing and are passed over.
Level level_of(std::string_view rules);

}  // namespace sanki::nostr
