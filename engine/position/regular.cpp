#include "engine/position/regular.hpp"

#include <algorithm>

#include "engine/position/attacks.hpp"
#include "engine/position/markers.hpp"

namespace sanki {
namespace {

bool has_letter(std::string_view letters, char letter) { return letters.find(letter) != std::string_view::npos; }

bool has_regular_pieces(const Position& position, Seat side) {
    const Board& board = position.board;
    const VariantRules& rules = rules_of(position.pairing[side]);
    for (const Square square : Squares{board.of(side)}) {
        const Token token = board[square];
        const bool royal_letter = token.letter() == rules.royal;
        if (!has_letter(rules.letters, token.letter()) || token.derived() || token.royal() != royal_letter)
            return false;
    }
    // A Fu can be dropped on its own back rank (DROP-3).
    const Bitboard barred = rank_squares(last_rank(side)) | (rules.drops.empty() ? rank_squares(back_rank(side)) : 0);
    return std::has_single_bit(board.royals() & board.of(side)) &&
           (board.of(Kind::Foot) & board.of(side) & barred) == 0 &&
           std::ranges::all_of(position.hands[side],
                               [&](Token token) { return could_be_captured(position.pairing, side, token); });
}

}  // namespace

bool could_be_captured(Pairing pairing, Seat holder, Token token) {
    const VariantRules& victim = rules_of(pairing[opponent(holder)]);
    const char letter = token.letter();
    if (token != Token(letter, pairing[holder] == Variant::Ogi ? holder : opponent(holder))) return false;
    if (pairing[holder] == Variant::Ogi && pairing[opponent(holder)] != Variant::Ogi) return letter == 'F';
    return has_letter(victim.letters, letter) && letter != victim.royal && letter != 'T';
}

Position with_regular_markers(const Position& position) {
    Position marked = position;
    Board& board = marked.board;
    const Bitboard never_marked = ~(board.of(Kind::Foot) | board.of(Kind::Rook) | board.royals());
    for (const Square square : Squares{board.occupied() & never_marked}) board.mark(square, Prefix::None);

    // Remake the markers as if the last move were the double step that a `-` claims, where there is room for one.
    const Seat mover = opponent(position.to_move);
    const Bitboard empty = ~board.occupied();
    const Bitboard claimed = board.of(mover) & board.of(Kind::Foot) & board.of(Prefix::Minus) &
                             ahead(mover, empty & ahead(mover, empty & rank_squares(soldier_rank(mover))));
    const Bitboard landed = claimed == 0 ? 0 : bit(first_square(claimed));
    update_markers(marked, {.mover = mover, .landed = landed, .double_step = landed != 0});
    return marked;
}

bool is_regular(const Position& position) {
    const Board& board = position.board;
    return has_regular_pieces(position, Seat::First) && has_regular_pieces(position, Seat::Second) &&
           piece_count(position) < max_pieces && !in_check(board, position.pairing, opponent(position.to_move)) &&
           with_regular_markers(position) == position;
}

}  // namespace sanki
