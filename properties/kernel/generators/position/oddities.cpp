#include "properties/kernel/generators/position/oddities.hpp"

#include "properties/kernel/generators/position/composer.hpp"

namespace sanki {
namespace {

Token with_marks(char letter, Seat side, std::uint8_t marks) {
    constexpr std::array prefixes{Prefix::None, Prefix::Plus, Prefix::Minus};
    return {letter, side, option(prefixes, marks), marks / 3 % 4 == 3, marks / 12 % 4 == 3};
}

void replace(Board& board, Square square, Token token) {
    if (board[square]) board.take(square);
    board.put(square, token);
}

}  // namespace

void make_odd(Position& position, const choice::Oddity& choice) {
    const auto [oddity, side_value, letter_value, square_value, marks, seed] = choice;
    Board& board = position.board;
    const Seat side = side_value % 4 == 3 ? opponent(position.to_move) : position.to_move;
    const Token token = with_marks(option(std::string_view("FPSRBNQIETKGFRX"), letter_value), side, marks);
    const auto square = static_cast<Square>(square_value % 64);
    const Bitboard royals = board.royals() & board.of(side);
    const bool has_room = piece_count(position) < max_pieces;
    Random dice = dice_of(choice);
    const Square own = board.of(side) == 0 ? square : pick_square(dice, board.of(side));

    switch (*oddity) {
        case Oddity::AnyPiece:
            if (has_room) replace(board, square, token);
            break;
        case Oddity::AnyTokenInHand:
            if (has_room) position.hands.add(square_value % 4 == 3 ? opponent(side) : side, token);
            break;
        case Oddity::Remark:
            if (board[own]) replace(board, own, with_marks(board[own].letter(), side, marks));
            break;
        case Oddity::Reletter:
            if (board[own]) replace(board, own, Token(token.letter(), side, board[own].prefix(), board[own].royal()));
            break;
        case Oddity::FootSoldierAnywhere: {
            const Square far =
                square_at(file_of(square), rank_for(side, option(std::array{7, 0, 5, 7, 6, 3}, letter_value)));
            if (has_room) replace(board, far, with_marks(rules_of(position.pairing[side]).foot_soldier, side, marks));
            break;
        }
        case Oddity::NoRoyal:
            if (royals != 0) board.take(first_square(royals));
            break;
        case Oddity::Dethrone:
            if (royals != 0) replace(board, first_square(royals), Token(board[first_square(royals)].letter(), side));
            break;
        case Oddity::SecondRoyal:
            if (has_room)
                replace(board, square, Token(marks % 2 == 0 ? 'K' : token.letter(), side, Prefix::None, true));
            break;
        case Oddity::OtherTurn: position.to_move = opponent(position.to_move); break;
        case Oddity::FullHouse:
            while (piece_count(position) < max_pieces) position.hands.add(side, Token('F', side));
            break;
        case Oddity::VictimAnywhere: {
            const bool sideways = (position.pairing[side] == Variant::Xiongqi) != (marks % 4 == 3);
            const Square victim =
                square_at(file_of(square), rank_for(side, option(std::array{2, 1, 0, 2, 3, 5, 6}, letter_value)));
            const Bitboard posts = beside(sideways ? ahead(side, bit(victim)) : bit(victim));
            if (piece_count(position) + 2 > max_pieces) break;
            const Seat enemy = opponent(side);
            replace(board, victim, Token(rules_of(position.pairing[enemy]).foot_soldier, enemy, Prefix::Minus));
            replace(board, pick_square(dice, posts), Token(rules_of(position.pairing[side]).foot_soldier, side));
        }
    }
}

}  // namespace sanki
