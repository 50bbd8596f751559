#pragma once

#include <string_view>

#include "engine/position/position.hpp"
#include "suite/system/exhibit.hpp"

namespace sanki {

/// The board, with the FEEN as its caption.
Diagram diagram_of(const Position& position);

/// The position, its status, its legal moves, and why the moves that nearly are legal are not.
Exhibit position_exhibit(const Position& position);

/// The position, and what the content does to it or why it is illegal.
Exhibit move_exhibit(const Position& position, std::string_view content);

}  // namespace sanki
