#pragma once

#include <string_view>
#include <tl/expected.hpp>

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"

namespace sanki {

/// Judges a move in the order of MOVE-5 or DROP-6. The first failure is the refusal.
tl::expected<void, Refusal> judge_move(const Position& position, Move move);

/// Parses a content and judges it (SEL-5).
tl::expected<Move, Refusal> judge_content(const Position& position, std::string_view content);

}  // namespace sanki
