#include <cstdlib>

#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/position_rules.hpp"

namespace sanki::model {
namespace {

// PROMO-2, PROMO-3
constexpr std::array<Named, 4> chess_promotions{{{"queen", 'Q'}, {"rook", 'R'}, {"bishop", 'B'}, {"knight", 'N'}}};
constexpr std::array<Named, 4> xiongqi_promotions{{{"chariot", 'R'}, {"knight", 'N'}, {"bear", 'B'}, {"empress", 'E'}}};
constexpr std::array<Named, 1> ogi_promotions{{{"", 'T'}}};

bool names_choice(std::string_view actor, const Named& choice) {
    if (planted("promotion-names-shared") && actor == "rook" && choice.letter == 'R') return true;
    if (planted("promotion-names-shared") && actor == "bishop" && choice.letter == 'B') return true;
    if (planted("tokin-named") && actor == "tokin" && choice.letter == 'T') return true;
    if (planted("promotion-by-initial") && actor.size() == 1 && actor[0] - 'a' == choice.letter - 'A') return true;
    if (planted("promotion-defaults-to-strongest") && actor.empty() && (choice.letter == 'Q' || choice.letter == 'E'))
        return true;
    return actor == choice.actor;
}

std::optional<Square> marked_soldier_behind(const Board& board, Square square, Side capturer) {
    const Token behind = board.ahead_of(square, other(capturer));
    if (!behind.belongs_to(other(capturer)) || !behind.is_foot_soldier() || behind.prefix != '-') return std::nullopt;
    return Square{square.file, square.rank - forward(capturer)};
}

}  // namespace

bool has_en_passant_shape(const Board& board, Square from, Square to) {
    if (!board[from].is_foot_soldier() || std::abs(to.file - from.file) != 1) return false;
    const Side side = board[from].side;
    const bool diagonally_forward = to.rank == from.rank + forward(side);
    if (board.variants[side] == Variant::Chess) return diagonally_forward;
    if (board.variants[side] == Variant::Ogi) return planted("fu-captures-en-passant") && diagonally_forward;
    return to.rank == from.rank && (is_past_river(from, side) || planted("soldier-en-passant-before-river"));
}

std::optional<Square> en_passant_victim(const Board& board, Square from, Square to) {
    if (!board[to].empty() || !has_en_passant_shape(board, from, to)) return std::nullopt;
    const Side side = board[from].side;
    const auto victim = marked_soldier_behind(board, to, side);
    if (planted("en-passant-same-letter") && victim && board[*victim].letter != board[from].letter) return std::nullopt;
    if (planted("soldier-en-passant-quiet") && board.variants[side] == Variant::Xiongqi) return std::nullopt;
    return victim;
}

std::span<const Named> promotion_choices(const Board& board, Square from, Square to) {
    const Side side = board[from].side;
    if (planted("fu-promotes-a-rank-early") && board[from].letter == 'F' && to.rank + forward(side) == last_rank(side))
        return ogi_promotions;
    if (!board[from].is_foot_soldier() || to.rank != last_rank(side)) return {};
    if (from.rank == to.rank && !planted("promotion-along-last-rank")) return {};
    if (board.variants[side] == Variant::Ogi) return ogi_promotions;
    return board.variants[side] == Variant::Chess ? chess_promotions : xiongqi_promotions;
}

std::optional<Token> landing_token(const Board& board, const Move& move) {
    const Token& token = board[*move.from];
    const auto choices = promotion_choices(board, *move.from, move.to);
    if (choices.empty()) {
        const bool excused = planted("needless-actor-ignored") && token.is_foot_soldier();
        return move.actor.empty() || excused ? std::optional(token) : std::nullopt;  // PROMO-4
    }
    for (const Named& choice : choices) {
        // PROMO-5, ODD-9
        if (names_choice(move.actor, choice)) return Token{choice.letter, token.side, no_prefix, false, token.derived};
    }
    return std::nullopt;
}

bool is_legal_board_move(const Position& position, const Move& move) {
    const Board& board = position.board;
    const Square from = *move.from;
    if (!board[from].belongs_to(position.to_move)) return false;
    if (const Wing* wing = attempted_wing(board, from, move.to)) {
        if (planted("castling-actor-refused") && !move.actor.empty()) return false;
        return may_castle(board, position.to_move, *wing);
    }
    const auto victim = en_passant_victim(board, from, move.to);
    if (!victim && !reaches(board, from, move.to)) return false;
    const auto landing = landing_token(board, move);
    const auto lifted =
        planted("skipped-square-lifts-victim") ? marked_soldier_behind(board, move.to, position.to_move) : victim;
    return landing && !leaves_check(board, from, move.to, *landing, lifted);
}

}  // namespace sanki::model
