#pragma once

#include <string_view>

#include "engine/position/position.hpp"
#include "suite/systems/explanation.hpp"

namespace sanki {

/// The board, with the FEEN as its caption.
Diagram diagram_of(const Position& position);

/// The position, its status, its legal moves, and why the moves that nearly are legal are not.
Explanation position_explanation(const Position& position);

/// The position, and what the content does to it or why it is illegal.
Explanation move_explanation(const Position& position, std::string_view content);

}  // namespace sanki
