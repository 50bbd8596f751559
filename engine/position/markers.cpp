#include "engine/position/markers.hpp"

#include "engine/position/castling.hpp"
#include "engine/position/movement.hpp"

namespace sanki {
namespace {

void strip_prefixes(Board& board, Bitboard squares) {
    for (const Square square : Squares{squares}) board.mark(square, Prefix::None);
}

/// MARK-2
void mark_check(Position& position, Seat side) {
    Board& board = position.board;
    const Bitboard royals = board.royals() & board.of(side);
    if (royals == 0) return;
    board.mark(first_square(royals), in_check(board, position.pairing, side) ? Prefix::Minus : Prefix::None);
}

/// MARK-3
void mark_double_steps(Board& board) {
    Bitboard at_home = 0;
    for (const Seat side : seats) at_home |= board.of(side) & rank_squares(soldier_rank(side));
    strip_prefixes(board, board.of(Kind::Foot) & board.of(Prefix::Plus) & ~at_home);
}

/// MARK-4, MARK-5
void mark_en_passant(Position& position, const LastMove& move) {
    Board& board = position.board;
    strip_prefixes(board, board.of(Kind::Foot) & board.of(Prefix::Minus));
    if (!move.double_step || (move.landed & board.of(Kind::Foot)) == 0) return;
    const Seat enemy = opponent(move.mover);
    const Square stepped = first_square(move.landed);
    const Square skipped = first_square(behind(move.mover, move.landed));
    for (const Square from : Squares{around(skipped).steps & board.of(enemy) & board.of(Kind::Foot)}) {
        if (!holds(en_passant_shape(position.pairing[enemy], enemy, bit(from)), skipped)) continue;
        board.mark(stepped, Prefix::Minus);
        if (!leaves_check(board, position.pairing, from, skipped)) return;
        board.mark(stepped, Prefix::None);
    }
}

/// MARK-6 to MARK-8
void mark_castling(Position& position, Seat side, const LastMove& move) {
    Board& board = position.board;
    Bitboard losing = board.of(side) & board.of(Kind::Rook) & ~board.of(Prefix::None);
    const Bitboard royal_letters = board.of(side) & (board.of(Kind::King) | board.of(Kind::General));
    if (holds(royal_letters, royal_home(side)) && (side != move.mover || !move.by_royal_letter)) {
        for (const Castling& castling : castlings(side)) {
            if (!holds(losing & ~move.landed, castling.rook_from)) continue;
            const bool ready = !castling_obstacle(position, side, castling) && royal_letter_at_home(position, side);
            board.mark(castling.rook_from, ready ? Prefix::Plus : Prefix::Minus);
            losing ^= bit(castling.rook_from);
        }
    }
    strip_prefixes(board, losing);
}

}  // namespace

void update_markers(Position& position, const LastMove& move) {
    for (const Seat side : seats) mark_check(position, side);
    mark_double_steps(position.board);
    mark_en_passant(position, move);
    for (const Seat side : seats) mark_castling(position, side, move);
}

}  // namespace sanki
