#pragma once

#include <string>

#include "engine/position/move.hpp"

namespace sanki {

inline constexpr std::size_t respellings = 8;
inline constexpr std::size_t misspellings = 28;

/// A content that parses as the move. Spelling 0 is the canonical one. An unknown actor is given a likely name.
std::string respell(Move move, std::size_t spelling);

/// A content that does not parse, though a lenient reader would find the move in it.
std::string misspell(Move move, std::size_t spelling);

}  // namespace sanki
