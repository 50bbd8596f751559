#pragma once

#include <bit>
#include <cstdint>

#include "engine/position/square.hpp"

namespace sanki {

/// A set of squares: bit n stands for the square with index n.
using Bitboard = std::uint64_t;

inline constexpr Bitboard all_squares = ~Bitboard{0};
inline constexpr Bitboard dark_squares = 0xAA55AA55AA55AA55;

constexpr Bitboard bit(Square square) { return Bitboard{1} << index_of(square); }
constexpr Bitboard file_squares(int file) { return Bitboard{0x0101010101010101} << file; }
constexpr Bitboard rank_squares(int rank) { return Bitboard{0xFF} << (rank * 8); }
constexpr bool holds(Bitboard set, Square square) { return (set & bit(square)) != 0; }
constexpr bool several(Bitboard set) { return (set & (set - 1)) != 0; }

/// The first square in scan order of a set that is not empty.
constexpr Square first_square(Bitboard set) { return static_cast<Square>(std::countr_zero(set)); }

constexpr Bitboard ahead(Seat seat, Bitboard set) { return seat == Seat::First ? set << 8 : set >> 8; }
constexpr Bitboard behind(Seat seat, Bitboard set) { return ahead(opponent(seat), set); }
constexpr Bitboard beside(Bitboard set) { return ((set & ~file_squares(7)) << 1) | ((set & ~file_squares(0)) >> 1); }
constexpr Bitboard past_river(Seat seat) { return seat == Seat::First ? all_squares << 32 : all_squares >> 32; }

/// The squares of a set in scan order, for a range-based loop.
struct Squares {
    Bitboard rest;

    constexpr Squares begin() const { return *this; }
    static constexpr Squares end() { return {0}; }
    constexpr Square operator*() const { return first_square(rest); }
    constexpr void operator++() { rest &= rest - 1; }
    friend constexpr bool operator==(Squares, Squares) = default;
};

}  // namespace sanki
