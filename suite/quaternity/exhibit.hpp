#pragma once

#include <string_view>

#include "suite/system/exhibit.hpp"

namespace sanki::quaternity {

/// For the text of a request: the starting board, and what became of each action by which rule. A match has no clock,
/// and so no timeline.
Exhibit match_exhibit(std::string_view text);

}  // namespace sanki::quaternity
