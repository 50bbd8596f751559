#include <algorithm>

#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/position_rules.hpp"

namespace sanki::model {
namespace {

/// The squares of the pieces that have no `^`.
std::vector<Square> find_others(const Board& board) {
    std::vector<Square> others;
    others.reserve(scan_order.size());
    for (const Square square : scan_order) {
        if (!board[square].empty() && !board[square].royal) others.push_back(square);
    }
    return others;
}

/// DEAD-1
bool is_dead_in_chess(const Board& board, const std::vector<Square>& others) {
    if (others.size() == 1 && board[others[0]].letter == 'N') return true;
    const auto colour = [](Square square) { return (square.file + square.rank) % 2; };
    return std::ranges::all_of(others, [&](Square square) {
        return board[square].letter == 'B' &&
               (colour(square) == colour(others[0]) || planted("bishops-of-any-colour-dead"));
    });
}

/// DEAD-4
bool is_dead_in_mixed_pairing(const Position& position, const std::vector<Square>& others) {
    for (const Side holder : both_sides) {
        for (const Token& token : position.hands[holder]) {
            if (token.side == holder || planted("tray-keeps-game-alive")) return false;
        }
    }
    if (planted("mixed-minor-piece-dead") && others.size() == 1) {
        return position.board[others[0]].letter == 'B' || position.board[others[0]].letter == 'N';
    }
    return others.empty();
}

}  // namespace

bool is_dead(const Position& position) {
    const auto others = find_others(position.board);
    const auto [first, second] = position.board.variants;
    if (first != second) return is_dead_in_mixed_pairing(position, others);
    if (first == Variant::Chess) return is_dead_in_chess(position.board, others);
    if (first == Variant::Xiongqi) return others.empty();                            // DEAD-3
    return planted("ogi-kings-dead") && is_dead_in_mixed_pairing(position, others);  // DEAD-2
}

std::string_view status_of(const Position& position) {
    const auto in_check = [&] { return is_in_check(position.board, position.to_move); };
    if (!has_pseudo_legal_move(position))
        return planted("nomove-in-check-is-mate") && in_check() ? "checkmate" : "nomove";
    if (!has_legal_move(position, planted("status-counts-uchifuzume") ? Uchifuzume::Allowed : Uchifuzume::Barred)) {
        if (in_check()) return "checkmate";
        return planted("insufficient-before-stalemate") && is_dead(position) ? "insufficient" : "stalemate";
    }
    return is_dead(position) ? "insufficient" : "ongoing";
}

}  // namespace sanki::model
