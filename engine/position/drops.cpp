#include "engine/position/drops.hpp"

#include "engine/position/attacks.hpp"
#include "engine/position/legal_targets.hpp"

namespace sanki {

Token token_to_drop(const Position& position, Actor actor) {
    const Seat side = position.to_move;
    if (position.pairing[side] != Variant::Ogi || actor == Actor::Null) return {};
    for (const Token token : position.hands[side]) {
        if (token.side() == side && actor_for(Variant::Ogi, token.letter()) == actor) return token;
    }
    return {};
}

Bitboard nifu_squares(const Position& position) {
    const Board& board = position.board;
    Bitboard files = 0;
    for (const Square square : Squares{board.of(position.to_move) & board.of(Kind::Foot)}) {
        if (board[square].letter() == 'F') files |= file_squares(file_of(square));
    }
    return files;
}

Bitboard drop_reach(const Position& position, Token token) {
    const Bitboard empty = ~position.board.occupied();
    if (token.letter() != 'F') return empty;
    return empty & ~rank_squares(last_rank(position.to_move)) & ~nifu_squares(position);
}

bool drop_leaves_check(const Position& position, Token token, Square to) {
    Board board = position.board;
    board.put(to, token);
    return in_check(board, position.pairing, position.to_move);
}

[[gnu::noinline]] bool is_uchifuzume(const Position& position, Token token, Square to) {
    const Seat enemy = opponent(position.to_move);
    const Bitboard enemy_royals = position.board.royals() & position.board.of(enemy);
    if (token.letter() != 'F' || (ahead(position.to_move, bit(to)) & enemy_royals) == 0) return false;
    Position dropped = position;
    dropped.board.put(to, token);
    dropped.to_move = enemy;
    return in_check(dropped.board, dropped.pairing, enemy) && !LegalTargets(dropped, Purpose::ReplyToDrop).any();
}

}  // namespace sanki
