#pragma once

#include <optional>

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"

namespace sanki {

/// A family of moves that look legal, or that a neighbouring rule would make so.
enum class NearMiss : std::uint8_t {
    IntoCheck,
    Geometry,
    SoldierStep,
    Castling,
    Actor,
    Drop,
    OutOfTurn,
    Last = OutOfTurn,
};

/// With the actor that the move would need if it were legal.
Move fitting_move(const Position& position, Square from, Square to);

/// A move of that family. Most are illegal, and the rest lie just on the other side of the rule.
std::optional<Move> near_miss(const Position& position, NearMiss family, std::uint64_t pick);

}  // namespace sanki
