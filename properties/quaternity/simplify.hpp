#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sanki::quaternity {

/// Simpler requests, the boldest cut first. A malformed request stays malformed, and any other stays well formed.
std::vector<std::string> simplify_match(std::string_view request);

}  // namespace sanki::quaternity
