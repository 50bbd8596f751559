#pragma once

#include <string>

#include "suite/systems/explanation.hpp"

namespace sanki {

/// The board, the timeline and the account, with a blank line between them. Every line is printable and ends in
/// LF. An empty explanation gives no text.
std::string to_text(const Explanation& explanation);

}  // namespace sanki
