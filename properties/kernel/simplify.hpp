#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sanki {

/// `RuleSystem::simplify` for the thirteen operations. A regular position stays regular, and an irregular one
/// irregular, so that the level is kept.
std::vector<std::string> simplify_request(std::string_view text);

}  // namespace sanki
