#pragma once

#include <string_view>
#include <tl/expected.hpp>

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"

namespace sanki {

/// The position after a legal move (MOVE-6).
Position play(const Position& position, Move move);
/// The same without a copy, for a position that is not needed again.
void play_in_place(Position& position, Move move);

/// Whether a legal move resets the quiet counter (HIST-1).
bool is_irreversible(const Position& position, Move move);

/// Whether a legal move can be played. Only a drop among exactly 64 pieces cannot (ODD-16).
bool is_playable(const Position& position, Move move);

struct Applied {
    Position position;
    bool irreversible;
};

/// Parses, judges and plays a content (OP-4).
tl::expected<Applied, Refusal> apply_content(const Position& position, std::string_view content);

}  // namespace sanki
