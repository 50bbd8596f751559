#pragma once

#include <string>

#include "suite/system/exhibit.hpp"

namespace sanki {

/// The board, the timeline and the account, with a blank line between them. Every line is printable and ends in
/// LF. An empty exhibit gives no text.
std::string to_text(const Exhibit& exhibit);

}  // namespace sanki
