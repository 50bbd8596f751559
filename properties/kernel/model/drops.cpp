#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/position_rules.hpp"

namespace sanki::model {
namespace {

/// ODD-11
auto drop_order(const Token& token) {
    return std::tuple(std::string_view("- +").find(token.prefix), token.royal, token.derived);
}

/// DROP-3
bool is_barred_rank(Token token, int rank) {
    if (planted("knight-drop-restricted") && token.letter == 'N') return std::abs(rank - last_rank(token.side)) <= 1;
    if (planted("second-drops-fu-on-last-rank") && token.side == Side::Second) return false;
    return token.letter == 'F' && rank == last_rank(token.side);
}

/// DROP-4
bool is_nifu(const Board& board, Token token, int file) {
    if (token.letter != 'F') return false;
    for (int rank = 1; rank <= 8; ++rank) {
        const Token& there = board[{file, rank}];
        if (planted("nifu-misses-marked-fu") && there.prefix != no_prefix) continue;
        if (there.is('F', token.side) || (planted("nifu-counts-tokin") && there.is('T', token.side))) return true;
    }
    return false;
}

/// DROP-5 and ODD-14, on the board with the dropped token added.
bool is_uchifuzume(const Board& board, const PerSide<Hand>& hands, Square to) {
    const Side side = board[to].side;
    const Side enemy = other(side);
    if (board[to].letter != 'F' && !planted("uchifuzume-bars-every-drop")) return false;
    if (planted("uchifuzume-only-against-ogi") && board.variants[enemy] != Variant::Ogi) return false;
    const Token ahead = board.ahead_of(to, side);
    return ahead.royal && ahead.side == enemy && is_in_check(board, enemy) &&
           !has_legal_move({board, hands, enemy}, Uchifuzume::Allowed);
}

}  // namespace

std::optional<Token> token_to_drop(const Position& position, std::string_view actor) {
    const Side side = position.to_move;
    const auto named = std::ranges::find(droppable, actor, &Named::actor);
    if (position.board.variants[side] != Variant::Ogi || named == droppable.end()) return std::nullopt;
    std::optional<Token> least;
    for (const Token& token : position.hands[side]) {
        if (token.is(named->letter, side) && (!least || drop_order(token) < drop_order(*least))) least = token;
    }
    return least;
}

bool is_pseudo_legal_drop(const Board& board, Token token, Square to) {
    return board[to].empty() && !is_barred_rank(token, to.rank) && !is_nifu(board, token, to.file);
}

bool is_legal_drop(const Position& position, Token token, Square to, Uchifuzume uchifuzume) {
    if (!is_pseudo_legal_drop(position.board, token, to)) return false;
    Board board = position.board;
    board[to] = token;
    if (is_in_check(board, token.side) && !(planted("fu-drop-ignores-check") && token.letter == 'F')) return false;
    return uchifuzume == Uchifuzume::Allowed || !is_uchifuzume(board, position.hands, to);
}

}  // namespace sanki::model
