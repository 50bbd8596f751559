#include <algorithm>
#include <utility>

#include "properties/kernel/model/notation.hpp"
#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/position_rules.hpp"

namespace sanki::model {
namespace {

/// CAPT-1 to CAPT-4, ODD-9
Token token_for_hand(Token victim, const PerSide<Variant>& variants) {
    const Side capturer = other(victim.side);
    const bool taken_by_ogi = variants[capturer] == Variant::Ogi;
    if (!(planted("captured-rook-keeps-marker") && victim.letter == 'R')) victim.prefix = no_prefix;
    if (victim.letter == 'T' && (taken_by_ogi || !planted("tray-keeps-tokin"))) {
        victim.letter = 'F';
        victim.royal = false;
    }
    if (!taken_by_ogi) return victim;

    const bool keeps_letter =
        variants[victim.side] == Variant::Ogi ||
        (planted("ogi-keeps-foreign-letter") && std::string_view("RBN").find(victim.letter) != std::string_view::npos);
    victim.side = capturer;
    return keeps_letter ? victim : Token{'F', capturer};
}

/// CASTLE-5
void castle(Board& board, const Move& move, const Wing& wing) {
    const int rank = move.to.rank;
    board[{wing.royal_to, rank}] = std::exchange(board[*move.from], {});
    board[{wing.rook_to, rank}] = std::exchange(board[{wing.corner, rank}], {});
}

/// Makes any other board move, and says whether it captured.
bool move_piece(Position& position, const Move& move) {
    Board& board = position.board;
    const auto victim_square = en_passant_victim(board, *move.from, move.to);
    const Token landing = *landing_token(board, move);
    const Token victim = std::exchange(board[victim_square.value_or(move.to)], {});
    board[*move.from] = {};
    board[move.to] = landing;
    if (victim.empty()) return false;
    if (!(planted("en-passant-victim-vanishes") && victim_square)) {
        position.hands[position.to_move].push_back(token_for_hand(victim, board.variants));
    }
    return true;
}

/// HIST-1
bool counts_as_irreversible(const Move& move, Token moved, bool captured) {
    if (captured) return true;
    if (!move.from) return planted("fu-drop-irreversible") && moved.letter == 'F';
    if (planted("sideways-step-reversible") && move.from->rank == move.to.rank) return false;
    return moved.is_foot_soldier();
}

}  // namespace

bool is_legal(const Position& position, const Move& move, Uchifuzume uchifuzume) {
    if (move.from) return is_legal_board_move(position, move);
    const auto token = token_to_drop(position, move.actor);
    return token && is_legal_drop(position, *token, move.to, uchifuzume);
}

std::optional<Played> play_move(const Position& position, const Move& move) {
    Position next = position;
    const Token moved = move.from ? position.board[*move.from] : *token_to_drop(position, move.actor);
    bool captured = false;
    if (!move.from) {
        next.board[move.to] = moved;
        if (count_pieces(next) > most_pieces) return std::nullopt;
        Hand& hand = next.hands[next.to_move];
        hand.erase(std::ranges::find(hand, moved));
    } else if (const Wing* wing = attempted_wing(position.board, *move.from, move.to)) {
        castle(next.board, move, *wing);
    } else {
        captured = move_piece(next, move);
    }
    next.to_move = other(next.to_move);
    update_markers(next.board, move, moved);
    return Played{std::move(next), counts_as_irreversible(move, moved, captured)};
}

}  // namespace sanki::model
