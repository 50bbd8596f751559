#include "properties/kernel/laws/walled_in.hpp"

namespace sanki {
namespace {

/// Whether a piece could begin a move by this step. `forward` counts towards its last rank.
bool steps_by(char letter, bool past_the_river, int across, int forward) {
    const int length = (across * across) + (forward * forward);
    const auto is_among = [letter](std::string_view letters) { return letters.find(letter) != std::string_view::npos; };
    if (length == 5) return is_among("NIE");
    if (length == 2) return is_among("KQBI") || (forward == 1 && is_among("TP"));
    return length == 1 && (is_among("KGQRET") || (forward == 1 && is_among("PFS")) ||
                           (forward == 0 && letter == 'S' && past_the_river));
}

bool can_step(const Position& position, Square from, Square to) {
    const Seat side = position.to_move;
    const char letter = position.board[from].letter();
    const int across = file_of(to) - file_of(from);
    const int forward = rank_for(side, rank_of(to)) - rank_for(side, rank_of(from));
    const Token target = position.board[to];
    if (target && target.side() == side) return false;
    if (!steps_by(letter, rank_for(side, rank_of(from)) >= 4, across, forward)) return false;
    if (letter != 'P') return true;
    const Token neighbour = position.board[square_at(file_of(to), rank_of(from))];
    const bool en_passant = neighbour && neighbour.side() != side && neighbour.prefix() == Prefix::Minus &&
                            kind_of(neighbour) == Kind::Foot;
    return across == 0 ? !target : target || en_passant;
}

bool can_drop(const Position& position, Square to) {
    const Seat side = position.to_move;
    if (position.pairing[side] != Variant::Ogi || position.board[to]) return false;
    bool bars_fu = rank_of(to) == last_rank(side);
    for (const Square square : Squares{position.board.of(side) & file_squares(file_of(to))})
        bars_fu |= position.board[square].letter() == 'F';
    for (const Token token : position.hands[side]) {
        if (token.letter() != 'F' || !bars_fu) return true;
    }
    return false;
}

}  // namespace

bool is_walled_in(const Position& position) {
    for (const Square to : Squares{all_squares}) {
        if (can_drop(position, to)) return false;
        for (const Square from : Squares{position.board.of(position.to_move)}) {
            if (can_step(position, from, to)) return false;
        }
    }
    return true;
}

}  // namespace sanki
