#pragma once

#include <array>

#include "engine/position/board.hpp"
#include "engine/position/variant.hpp"

namespace sanki {

/// What lies around a square on an empty board. The lines leave the square itself out.
struct Surroundings {
    Bitboard steps;
    Bitboard leaps;
    Bitboard file;
    Bitboard rank;
    Bitboard diagonal;
    Bitboard antidiagonal;
};

extern const std::array<Surroundings, 64> surroundings;
/// By file, then by the occupancy of files b to g: the files that a slide along a rank reaches.
extern const std::array<std::array<std::uint8_t, 64>, 8> rank_slides;

inline const Surroundings& around(Square square) { return surroundings[index_of(square)]; }

/// A slide along a line with one square in each rank. Subtracting the slider borrows up to the first blocker, and
/// mirroring the board does the same downwards.
inline Bitboard slide_along(Bitboard line, Square from, Bitboard occupied) {
    const Bitboard up = (occupied & line) - bit(from);
    const Bitboard down = __builtin_bswap64(__builtin_bswap64(occupied & line) - __builtin_bswap64(bit(from)));
    return (up ^ down) & line;
}

inline Bitboard orthogonal_slides(Square from, Bitboard occupied) {
    const int rank_start = rank_of(from) * 8;
    const Bitboard along_rank = rank_slides[file_of(from)][(occupied >> (rank_start + 1)) & 63];
    return slide_along(around(from).file, from, occupied) | (along_rank << rank_start);
}

inline Bitboard diagonal_slides(Square from, Bitboard occupied) {
    return slide_along(around(from).diagonal, from, occupied) | slide_along(around(from).antidiagonal, from, occupied);
}

/// PIECE-10
constexpr Bitboard tokin_steps(Seat side, Bitboard from) {
    return ahead(side, from | beside(from)) | beside(from) | behind(side, from);
}

/// PIECE-11 to PIECE-13
constexpr Bitboard foot_soldier_attacks(Variant variant, Seat side, Bitboard from) {
    if (variant == Variant::Chess) return beside(ahead(side, from));
    return ahead(side, from) | (variant == Variant::Xiongqi ? beside(from & past_river(side)) : 0);
}

/// A General attacks as a Rook does (CHECK-1).
inline Bitboard orthogonal_sliders(const Board& board) {
    return board.of(Kind::Rook) | board.of(Kind::Queen) | board.of(Kind::Empress) | board.of(Kind::General);
}
inline Bitboard diagonal_sliders(const Board& board) {
    return board.of(Kind::Bishop) | board.of(Kind::Queen) | board.of(Kind::Princess);
}
inline Bitboard leapers(const Board& board) {
    return board.of(Kind::Knight) | board.of(Kind::Princess) | board.of(Kind::Empress);
}

/// The pieces of `side` that attack a square, with slides stopped by `occupied` (CHECK-1).
inline Bitboard attackers(const Board& board, Pairing pairing, Seat side, Square target, Bitboard occupied) {
    const Surroundings& near = around(target);
    const Bitboard own = board.of(side);
    // A step that attacks the target is, seen from the target, the same step made by the other side.
    const Bitboard soldier_squares = pairing[side] == Variant::Xiongqi
                                         ? behind(side, bit(target)) | beside(bit(target) & past_river(side))
                                         : foot_soldier_attacks(pairing[side], opponent(side), bit(target));
    Bitboard found = (near.steps & board.of(Kind::King)) | (near.leaps & leapers(board)) |
                     (tokin_steps(opponent(side), bit(target)) & board.of(Kind::Tokin)) |
                     (soldier_squares & board.of(Kind::Foot));
    if (const Bitboard aligned = (near.file | near.rank) & own & orthogonal_sliders(board)) {
        found |= orthogonal_slides(target, occupied) & aligned;
    }
    if (const Bitboard aligned = (near.diagonal | near.antidiagonal) & own & diagonal_sliders(board)) {
        found |= diagonal_slides(target, occupied) & aligned;
    }
    return found & own;
}

inline bool is_attacked(const Board& board, Pairing pairing, Seat by, Square target) {
    return attackers(board, pairing, by, target, board.occupied()) != 0;
}

/// CHECK-2. Only the first royal counts, and a side may have none (ODD-3, ODD-4).
inline bool in_check(const Board& board, Pairing pairing, Seat side) {
    const Bitboard royals = board.royals() & board.of(side);
    return royals != 0 && is_attacked(board, pairing, opponent(side), first_square(royals));
}

/// The rank, file or diagonal from one square through another, less the first; empty if they share none.
Bitboard line_through(Square from, Square to);

/// The squares strictly between two on a line; empty if they share none.
Bitboard between(Square from, Square to);

}  // namespace sanki
