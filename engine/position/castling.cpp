#include "engine/position/castling.hpp"

#include "engine/position/attacks.hpp"

namespace sanki {

std::optional<Castling> castling_attempt(const Position& position, Square from, Square to) {
    const Seat side = position.to_move;
    if (from != royal_home(side) || position.board[to] || !royal_letter_at_home(position, side)) return std::nullopt;
    for (const Castling& castling : castlings(side)) {
        if (castling.royal_to == to) return castling;
    }
    return std::nullopt;
}

std::optional<Refusal> castling_obstacle(const Position& position, Seat side, const Castling& castling) {
    if ((position.board.occupied() & castling_gap(castling)) != 0) return Refusal::CastlingBlocked;
    for (const Square square : {castling.royal_from, castling.rook_to, castling.royal_to}) {
        if (is_attacked(position.board, position.pairing, opponent(side), square)) return Refusal::CastlingAttacked;
    }
    return std::nullopt;
}

std::optional<Refusal> castling_refusal(const Position& position, const Castling& castling) {
    const Board& board = position.board;
    const Bitboard ready_rooks = board.of(position.to_move) & board.of(Kind::Rook) & board.of(Prefix::Plus);
    if (!holds(ready_rooks, castling.rook_from)) return Refusal::NoCastlingRight;
    return castling_obstacle(position, position.to_move, castling);
}

}  // namespace sanki
