#pragma once

#include <string_view>

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"

namespace sanki {

/// What can be special about a legal move. A plan aims at one, and coverage counts them.
enum class Trait : std::uint8_t {
    Any,
    Capture,
    Castling,
    EnPassant,
    DoubleStep,
    Promotion,
    Drop,
    Check,
    Ending,
    Quiet,
    FootSoldier,
    Sideways,
    Tokin,
    CastlingRightLost,
    Last = CastlingRightLost,
};

std::string_view name(Trait trait);

bool has_trait(const Position& position, Move move, Trait trait);

/// The legal move that `pick` stands for among those with the trait; nothing if there is none.
std::optional<Move> pick_move(const Position& position, std::span<const Move> legal, Trait trait, std::size_t pick);

}  // namespace sanki
