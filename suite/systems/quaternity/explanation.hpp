#pragma once

#include <string_view>

#include "suite/systems/explanation.hpp"

namespace sanki::quaternity {

/// For the text of a request: the starting board, and what became of each action by which rule. A match has no clock,
/// and so no timeline.
Explanation match_explanation(std::string_view text);

}  // namespace sanki::quaternity
