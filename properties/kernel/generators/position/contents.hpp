#pragma once

#include <optional>
#include <string>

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

/// A move of that family. Most are illegal, and the rest lie just on the other side of the rule.
std::optional<Move> near_miss(const Position& position, NearMiss family, std::uint64_t pick);

inline constexpr std::size_t respellings = 8;
inline constexpr std::size_t misspellings = 28;

/// A content that parses as the move. Spelling 0 is the canonical one. An unknown actor is given a likely name.
std::string respell(Move move, std::size_t spelling);

/// A content that does not parse, though a lenient reader would find the move in it.
std::string misspell(Move move, std::size_t spelling);

}  // namespace sanki
