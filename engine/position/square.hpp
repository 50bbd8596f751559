#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/position/seat.hpp"

namespace sanki {

/// Squares count in scan order, from a1 = 0 to h8 = 63 (BOARD-1). Files and ranks count from 0.
enum class Square : std::uint8_t {};

constexpr Square square_at(int file, int rank) { return static_cast<Square>((rank * 8) + file); }
constexpr int index_of(Square square) { return static_cast<int>(square); }
constexpr int file_of(Square square) { return index_of(square) % 8; }
constexpr int rank_of(Square square) { return index_of(square) / 8; }

/// The rank that lies `distance` ranks from the seat's back rank (BOARD-3).
constexpr int rank_for(Seat seat, int distance) { return seat == Seat::First ? distance : 7 - distance; }
constexpr int back_rank(Seat seat) { return rank_for(seat, 0); }
constexpr int soldier_rank(Seat seat) { return rank_for(seat, 1); }
constexpr int last_rank(Seat seat) { return rank_for(seat, 7); }

inline std::string name(Square square) {
    return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

constexpr std::optional<Square> parse_square(std::string_view text) {
    if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') return std::nullopt;
    return square_at(text[0] - 'a', text[1] - '1');
}

}  // namespace sanki
