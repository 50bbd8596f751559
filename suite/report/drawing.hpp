#pragma once

#include <string>
#include <string_view>

#include "suite/systems/explanation.hpp"

namespace sanki {

/// Any bytes as HTML text, fit for an element or a quoted attribute.
std::string html_text(std::string_view bytes);

/// The board, the timeline and the account, as HTML for the style sheet of the report.
std::string draw_explanation(const Explanation& explanation);

}  // namespace sanki
