#include <algorithm>
#include <cstdlib>

#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/position_rules.hpp"

namespace sanki::model {
namespace {

bool is_king_or_general(const Token& token, Side side) { return token.is('K', side) || token.is('G', side); }

/// MARK-2
void mark_checks(Board& board) {
    for (const Side side : both_sides) {
        if (const auto royal = find_royal(board, side))
            board[*royal].prefix = is_in_check(board, side) ? '-' : no_prefix;
    }
}

/// MARK-3
void mark_double_steps(Board& board) {
    for (const Square square : scan_order) {
        Token& token = board[square];
        if (token.is_foot_soldier() && token.prefix == '+' && square.rank != soldier_rank(token.side)) {
            token.prefix = no_prefix;
        }
    }
}

/// MARK-4, for a foot soldier that has just double-stepped to `square`.
bool can_be_taken_en_passant(const Board& board, Square square) {
    const Side side = board[square].side;
    const Square skipped{square.file, square.rank - forward(side)};
    return std::ranges::any_of(scan_order, [&](Square from) {
        if (!board[from].belongs_to(other(side)) || !has_en_passant_shape(board, from, skipped)) return false;
        return planted("en-passant-marker-ignores-pins") || !leaves_check(board, from, skipped, board[from], square);
    });
}

/// MARK-4, MARK-5
void mark_en_passant(Board& board, const Move& move, Side mover) {
    for (Token& token : board.tokens) {
        if (planted("en-passant-marker-lingers") && token.side != mover) continue;
        if (token.is_foot_soldier() && token.prefix == '-') token.prefix = no_prefix;
    }
    const bool double_step =
        move.from && board[move.to].is_foot_soldier() && std::abs(move.to.rank - move.from->rank) == 2;
    if (double_step && can_be_taken_en_passant(board, move.to)) board[move.to].prefix = '-';
}

/// MARK-6
bool loses_castling_right(const Board& board, Square rook, const Move& move, Token moved) {
    const Side side = board[rook].side;
    if (rook.rank != back_rank(side) || (rook.file != 'a' && rook.file != 'h')) return true;
    if (rook == move.to && (move.from || !planted("dropped-rook-castles"))) return true;
    if (planted("rook-on-corner-file-ends-right") && moved.is('R', side) && move.from && move.from->file == rook.file)
        return true;
    if (planted("castling-right-survives-royal")) return false;
    return is_king_or_general(moved, side) || !is_king_or_general(board[{'e', rook.rank}], side);
}

/// MARK-6 to MARK-8
void mark_castling(Board& board, const Move& move, Token moved) {
    for (const Square square : scan_order) {
        Token& token = board[square];
        const bool gains_right = planted("dropped-rook-castles") && !move.from && square == move.to;
        if (token.letter != 'R' || (token.prefix == no_prefix && !gains_right)) continue;
        if (planted("opponent-rooks-not-remarked") && token.side != moved.side) continue;
        if (loses_castling_right(board, square, move, moved)) {
            token.prefix = no_prefix;
        } else {
            token.prefix = is_wing_open(board, token.side, square.file == 'h' ? kings_wing : queens_wing) ? '+' : '-';
        }
    }
}

}  // namespace

void update_markers(Board& board, const Move& move, Token moved) {
    if (planted("drop-leaves-markers") && !move.from) return;
    mark_checks(board);
    mark_double_steps(board);
    if (planted("fu-gains-double-step") && moved.letter == 'F' && move.from && move.from->rank == back_rank(moved.side))
        board[move.to].prefix = '+';
    mark_en_passant(board, move, moved.side);
    mark_castling(board, move, moved);
}

}  // namespace sanki::model
