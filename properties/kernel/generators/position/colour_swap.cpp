#include "properties/kernel/generators/position/colour_swap.hpp"

namespace sanki {
namespace {

Square across(Square square) { return square_at(file_of(square), 7 - rank_of(square)); }

Token turncoat(Token token) { return token.with(opponent(token.side())); }

}  // namespace

Position swap_colours(const Position& position) {
    Position swapped;
    for (const Square square : Squares{position.board.occupied()}) {
        swapped.board.put(across(square), turncoat(position.board[square]));
    }
    for (const Seat seat : seats) {
        swapped.pairing[opponent(seat)] = position.pairing[seat];
        for (const Token token : position.hands[seat]) swapped.hands.add(opponent(seat), turncoat(token));
    }
    swapped.to_move = opponent(position.to_move);
    return swapped;
}

Move swap_colours(Move move) {
    if (move.from) move.from = across(*move.from);
    move.to = across(move.to);
    return move;
}

}  // namespace sanki
