#include <algorithm>
#include <cstdlib>

#include "properties/kernel/model/notation.hpp"
#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/position_rules.hpp"

namespace sanki::model {
namespace {

/// Whether the board move is in the set of SET-3.
bool is_pseudo_legal_move(const Board& board, Square from, Square to) {
    if (const Wing* wing = attempted_wing(board, from, to)) return may_castle(board, board[from].side, *wing);
    return reaches(board, from, to) || en_passant_victim(board, from, to);
}

/// Visits the pseudo-legal board moves until `holds` is true of one.
template <class Test>
bool any_board_move(const Position& position, Test holds) {
    for (const Square from : scan_order) {
        if (!position.board[from].belongs_to(position.to_move)) continue;
        for (const Square to : scan_order) {
            if (is_pseudo_legal_move(position.board, from, to) && holds(from, to)) return true;
        }
    }
    return false;
}

/// Tries each token that ODD-13 (a) counts as droppable on each square, until `holds` is true of one.
template <class Test>
bool any_drop(const Position& position, Test holds) {
    const Side side = position.to_move;
    if (position.board.variants[side] != Variant::Ogi && !planted("status-drops-inert-tokens")) return false;
    const auto drops_somewhere = [&](const Token& token) {
        return token.side == side && std::ranges::any_of(scan_order, [&](Square to) { return holds(token, to); });
    };
    if (std::ranges::any_of(position.hands[side], drops_somewhere)) return true;
    return planted("status-pools-hands") && std::ranges::any_of(position.hands[other(side)], drops_somewhere);
}

void list_board_moves(const Position& position, std::vector<std::string>& list) {
    const auto add_if_legal = [&](const Move& move) {
        if (is_legal_board_move(position, move)) list.push_back(write_content(move));
    };
    any_board_move(position, [&](Square from, Square to) {
        const auto choices = promotion_choices(position.board, from, to);
        if (choices.empty()) add_if_legal({from, to, ""});
        for (const Named& choice : choices) {
            add_if_legal({from, to, std::string(choice.actor)});
            if (planted("capture-promotions-unlisted") && !position.board[to].empty()) break;
        }
        return false;
    });
}

/// How often a drop of the letter is listed (ODD-12).
std::size_t distinct_tokens(const Hand& hand, char letter) {
    Hand distinct;
    for (const Token& token : hand) {
        if (token.letter == letter && std::ranges::count(distinct, token) == 0) distinct.push_back(token);
    }
    return distinct.size();
}

void list_drops(const Position& position, Uchifuzume uchifuzume, std::vector<std::string>& list) {
    for (const auto& [actor, letter] : droppable) {
        const auto token = token_to_drop(position, actor);
        if (!token) continue;
        const std::size_t repeats = distinct_tokens(position.hands[position.to_move], letter);
        for (const Square to : scan_order) {
            if (!is_legal_drop(position, *token, to, uchifuzume)) continue;
            list.insert(list.end(), repeats, write_content({std::nullopt, to, std::string(actor)}));
        }
    }
}

/// False unless a fault is planted.
bool is_overlooked(const Board& board, Square from, Square to) {
    const int length = std::abs(to.file - from.file) + std::abs(to.rank - from.rank);
    return (planted("status-forgets-double-step") && board[from].is_foot_soldier() &&
            std::abs(to.rank - from.rank) == 2) ||
           (planted("status-forgets-promotion") && !promotion_choices(board, from, to).empty()) ||
           (planted("status-forgets-distant-general") && board[from].letter == 'G' && length > 1);
}

/// False unless a fault is planted.
bool is_overlooked(const Board& board, Token dropped, Square to) {
    if (dropped.letter != 'F') return planted("status-bars-last-rank-drops") && to.rank == last_rank(dropped.side);
    const auto is_tokin_on_file = [&](Square square) {
        return square.file == to.file && board[square].is('T', dropped.side);
    };
    const Token ahead = board.ahead_of(to, dropped.side);
    return (planted("status-bars-checking-fu-drop") && ahead.royal && ahead.side != dropped.side) ||
           (planted("status-bars-fu-beside-tokin") && std::ranges::any_of(scan_order, is_tokin_on_file));
}

}  // namespace

std::vector<std::string> list_moves(const Position& position, Uchifuzume uchifuzume) {
    std::vector<std::string> list;
    if (planted("dead-position-lists-nothing") && is_dead(position)) return list;
    list_board_moves(position, list);
    list_drops(position, uchifuzume, list);
    std::ranges::sort(list);
    return list;
}

bool has_pseudo_legal_move(const Position& position) {
    if (any_board_move(position, [](Square, Square) { return true; })) return true;
    return !planted("nomove-ignores-drops") &&
           any_drop(position, [&](Token token, Square to) { return is_pseudo_legal_drop(position.board, token, to); });
}

bool has_legal_move(const Position& position, Uchifuzume uchifuzume) {
    const Board& board = position.board;
    const auto is_safe = [&](Square from, Square to) {
        if (attempted_wing(board, from, to) != nullptr) return true;
        if (is_overlooked(board, from, to)) return false;
        const bool taken_for_quiet = planted("status-soldier-en-passant-quiet") && from.rank == to.rank;
        const auto victim = taken_for_quiet ? std::nullopt : en_passant_victim(board, from, to);
        return !leaves_check(board, from, to, board[from], victim);  // Unpromoted, by ODD-13 (b).
    };
    return any_board_move(position, is_safe) || any_drop(position, [&](Token token, Square to) {
               return !is_overlooked(board, token, to) && is_legal_drop(position, token, to, uchifuzume);
           });
}

}  // namespace sanki::model
