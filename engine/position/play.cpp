#include "engine/position/play.hpp"

#include <cstdlib>

#include "engine/position/castling.hpp"
#include "engine/position/drops.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/markers.hpp"
#include "engine/position/movement.hpp"

namespace sanki {
namespace {

/// CAPT-1 to CAPT-4
Token token_for_hand(Token victim, Pairing pairing) {
    const Seat capturer = opponent(victim.side());
    const Token demoted = victim.letter() == 'T' ? victim.turned_into('F') : victim.with(Prefix::None);
    if (pairing[capturer] != Variant::Ogi) return demoted;
    return pairing[victim.side()] == Variant::Ogi ? demoted.with(capturer) : Token('F', capturer);
}

LastMove make_drop(Position& position, Move move) {
    const Token token = token_to_drop(position, move.actor);
    position.hands.remove(position.to_move, token);
    position.board.put(move.to, token);
    return {.mover = position.to_move, .landed = bit(move.to)};
}

LastMove make_castling(Position& position, const Castling& castling) {
    position.board.put(castling.royal_to, position.board.take(castling.royal_from));
    position.board.put(castling.rook_to, position.board.take(castling.rook_from));
    return {
        .mover = position.to_move, .landed = bit(castling.royal_to) | bit(castling.rook_to), .by_royal_letter = true};
}

LastMove make_board_move(Position& position, Square from, Square to, Actor actor) {
    if (const auto castling = castling_attempt(position, from, to)) return make_castling(position, *castling);
    Board& board = position.board;
    const Variant variant = position.pairing[position.to_move];
    const Kind kind = kind_of(board[from]);
    const bool promotes = holds(promotion_squares(board, from), to);
    if (const Token victim = shift(board, variant, from, to)) {
        position.hands.add(position.to_move, token_for_hand(victim, position.pairing));
    }
    if (promotes) {
        for (const char letter : rules_of(variant).promotions) {
            if (actor_for(variant, letter) == actor) board.put(to, board.take(to).turned_into(letter));
        }
    }
    return {.mover = position.to_move,
            .landed = bit(to),
            .double_step = kind == Kind::Foot && std::abs(rank_of(to) - rank_of(from)) == 2,
            .by_royal_letter = kind == Kind::King || kind == Kind::General};
}

}  // namespace

[[gnu::flatten]] void play_in_place(Position& position, Move move) {
    const LastMove made =
        move.from ? make_board_move(position, *move.from, move.to, move.actor) : make_drop(position, move);
    position.to_move = opponent(position.to_move);
    update_markers(position, made);
}

Position play(const Position& position, Move move) {
    Position next = position;
    play_in_place(next, move);
    return next;
}

bool is_irreversible(const Position& position, Move move) {
    return move.from && (position.board[move.to] || holds(position.board.of(Kind::Foot), *move.from));
}

bool is_playable(const Position& position, Move move) { return move.from || piece_count(position) < max_pieces; }

tl::expected<Applied, Refusal> apply_content(const Position& position, std::string_view content) {
    const auto move = judge_content(position, content);
    if (!move) return tl::unexpected(move.error());
    if (!is_playable(position, *move)) return tl::unexpected(Refusal::TooManyPieces);
    return Applied{play(position, *move), is_irreversible(position, *move)};
}

}  // namespace sanki
