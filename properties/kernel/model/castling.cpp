#include <algorithm>

#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/position_rules.hpp"

namespace sanki::model {
namespace {

/// Castling goes by the letter, not by `^` (ODD-8).
bool is_royal_letter_at_home(const Board& board, Side side) {
    return board[{'e', back_rank(side)}].is(board.variants[side] == Variant::Xiongqi ? 'G' : 'K', side);
}

}  // namespace

const Wing* attempted_wing(const Board& board, Square from, Square to) {
    const Side side = board[from].side;
    if (from != Square{'e', back_rank(side)} || to.rank != from.rank) return nullptr;
    if (!is_royal_letter_at_home(board, side)) return nullptr;
    if (planted("xiongqi-never-castles") && board.variants[side] == Variant::Xiongqi) return nullptr;
    if (planted("royal-takes-rook-castles") && board[to].is('R', side) && (to.file == 'a' || to.file == 'h')) {
        return to.file == 'h' ? &kings_wing : &queens_wing;
    }
    if (!board[to].empty() && !planted("general-capture-is-castling")) return nullptr;
    if (to.file == kings_wing.royal_to) return &kings_wing;
    return to.file == queens_wing.royal_to ? &queens_wing : nullptr;
}

bool is_wing_open(const Board& board, Side side, const Wing& wing) {
    const int rank = back_rank(side);
    std::string_view safe = wing.safe;
    if (planted("castling-out-of-check")) safe.remove_prefix(1);
    if (planted("castling-b-file-guarded") && &wing == &queens_wing) safe = "edcb";
    return is_royal_letter_at_home(board, side) &&
           std::ranges::all_of(wing.empty, [&](int file) { return board[{file, rank}].empty(); }) &&
           std::ranges::none_of(safe, [&](int file) { return is_attacked(board, {file, rank}, other(side)); });
}

bool may_castle(const Board& board, Side side, const Wing& wing) {
    const Token& corner = board[{wing.corner, back_rank(side)}];
    const bool has_right = corner.prefix == '+' || planted("castling-without-right");
    return corner.is('R', side) && has_right && is_wing_open(board, side, wing);
}

}  // namespace sanki::model
