#pragma once

#include <array>
#include <optional>

#include "engine/position/position.hpp"
#include "engine/position/refusal.hpp"

namespace sanki {

/// One side's castling on one wing (CASTLE-5).
struct Castling {
    Square royal_from;
    Square royal_to;
    Square rook_from;
    Square rook_to;
};

constexpr Square royal_home(Seat side) { return square_at(4, back_rank(side)); }

inline constexpr auto castlings_by_seat = [] {
    BySeat<std::array<Castling, 2>> table{};
    for (const Seat side : seats) {
        const auto on = [side](int file) { return square_at(file, back_rank(side)); };
        table[side] = {{{on(4), on(2), on(0), on(3)}, {on(4), on(6), on(7), on(5)}}};
    }
    return table;
}();

/// The queen's wing, then the king's.
constexpr const std::array<Castling, 2>& castlings(Seat side) { return castlings_by_seat[side]; }

/// The squares between the royal and the corner (CASTLE-3).
constexpr Bitboard castling_gap(const Castling& castling) {
    const Bitboard ends = bit(castling.royal_from) | bit(castling.rook_from);
    return ((bit(castling.royal_from) - 1) ^ (bit(castling.rook_from) - 1)) & ~ends;
}

/// Whether the side's home square holds its variant's royal letter, with `^` or not (CASTLE-1, ODD-8).
inline bool royal_letter_at_home(const Position& position, Seat side) {
    const Token token = position.board[royal_home(side)];
    return token.letter() == rules_of(position.pairing[side]).royal && token.side() == side;
}

/// The castling that a move by the side to move attempts, if it is an attempt (CASTLE-1).
std::optional<Castling> castling_attempt(const Position& position, Square from, Square to);

/// What blocks a castling for now: CASTLE-3, then CASTLE-4.
std::optional<Refusal> castling_obstacle(const Position& position, Seat side, const Castling& castling);

/// Why an attempt by the side to move fails (CASTLE-2 to CASTLE-4).
std::optional<Refusal> castling_refusal(const Position& position, const Castling& castling);

}  // namespace sanki
