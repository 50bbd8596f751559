#pragma once

#include "engine/position/attacks.hpp"

namespace sanki {

/// PIECE-11 to PIECE-14, for a set of one side's foot soldiers.
inline Bitboard foot_soldier_reach(const Board& board, Variant variant, Seat side, Bitboard from) {
    const Bitboard empty = ~board.occupied();
    const Bitboard step = ahead(side, from) & empty;
    const Bitboard double_step = ahead(side, step & ahead(side, board.of(Prefix::Plus))) & empty;
    const Bitboard attacks = foot_soldier_attacks(variant, side, from);
    return step | double_step | (variant == Variant::Chess ? attacks & ~empty : attacks);
}

/// Where the piece on `from` may go by PIECE-1 to PIECE-14, check aside. `variant` is its owner's.
inline Bitboard reach(const Board& board, Variant variant, Square from) {
    const Seat side = board[from].side();
    const Bitboard occupied = board.occupied();
    const Bitboard geometry = [&]() -> Bitboard {
        switch (kind_of(board[from])) {
            case Kind::Foot: return foot_soldier_reach(board, variant, side, bit(from));
            case Kind::King: return around(from).steps;
            case Kind::General: return orthogonal_slides(from, occupied) & (around(from).steps | occupied);
            case Kind::Queen: return orthogonal_slides(from, occupied) | diagonal_slides(from, occupied);
            case Kind::Rook: return orthogonal_slides(from, occupied);
            case Kind::Bishop: return diagonal_slides(from, occupied);
            case Kind::Knight: return around(from).leaps;
            case Kind::Princess: return diagonal_slides(from, occupied) | around(from).leaps;
            case Kind::Empress: return orthogonal_slides(from, occupied) | around(from).leaps;
            case Kind::Tokin: return tokin_steps(side, bit(from));
            case Kind::Inert: break;
        }
        return 0;
    }();
    return geometry & ~board.of(side);
}

/// EP-2
constexpr Bitboard en_passant_shape(Variant variant, Seat side, Bitboard from) {
    if (variant == Variant::Chess) return beside(ahead(side, from));
    return variant == Variant::Xiongqi ? beside(from & past_river(side)) : 0;
}

/// The empty squares on which a foot soldier of `side` would find a victim behind it (EP-1).
inline Bitboard en_passant_squares(const Board& board, Seat side) {
    const Bitboard victims = board.of(opponent(side)) & board.of(Kind::Foot) & board.of(Prefix::Minus);
    return ahead(side, victims) & ~board.occupied();
}

/// Where the piece on `from` captures en passant, check aside.
inline Bitboard en_passant_reach(const Board& board, Variant variant, Square from) {
    const Seat side = board[from].side();
    const Bitboard squares = en_passant_squares(board, side);
    return squares == 0 ? 0 : squares & en_passant_shape(variant, side, bit(from) & board.of(Kind::Foot));
}

/// The squares on which the piece on `from` would promote (PROMO-1, ODD-10).
inline Bitboard promotion_squares(const Board& board, Square from) {
    const Bitboard last = rank_squares(last_rank(board[from].side()));
    return holds(board.of(Kind::Foot) & ~last, from) ? last : 0;
}

/// Moves the piece on `from` as it is, and returns what it captured, en passant or not.
inline Token shift(Board& board, Variant variant, Square from, Square to) {
    Token captured;
    if (board[to]) {
        captured = board.take(to);
    } else if (holds(en_passant_reach(board, variant, from), to)) {
        captured = board.take(first_square(behind(board[from].side(), bit(to))));
    }
    board.put(to, board.take(from));
    return captured;
}

/// The list promotes a piece before it tests for check, and the search for a move does not (ODD-9, ODD-13).
enum class Landing : std::uint8_t { Promoted, AsItIs };

/// CHECK-3 for a board move, by making it.
inline bool leaves_check(Board board, Pairing pairing, Square from, Square to, Landing landing = Landing::Promoted) {
    const Seat side = board[from].side();
    const bool promotes = landing == Landing::Promoted && holds(promotion_squares(board, from), to);
    shift(board, pairing[side], from, to);
    // The choice of piece cannot matter to the mover's own safety; the loss of a `^` can.
    if (promotes) board.put(to, board.take(to).turned_into('T'));
    return in_check(board, pairing, side);
}

}  // namespace sanki
