#include "properties/kernel/generators/position/composer.hpp"

#include <algorithm>

#include "engine/position/move_list.hpp"
#include "engine/position/movement.hpp"
#include "engine/position/regular.hpp"
#include "properties/harness/plan.hpp"

namespace sanki {

Square pick_square(Random& random, Bitboard set) {
    for (std::size_t skip = random.below(std::popcount(set)); skip > 0; --skip) set &= set - 1;
    return first_square(set);
}

std::string_view common_letters(Variant variant) {
    constexpr std::array<std::string_view, 3> letters{"PRBNQ", "FRBNIT", "SRBNE"};
    return letters[static_cast<std::size_t>(variant)];
}

Token captured_token(Pairing pairing, Seat holder, std::size_t letter) {
    const Variant victim = pairing[opponent(holder)];
    const char taken = option(common_letters(victim).substr(0, 5), letter);
    if (pairing[holder] != Variant::Ogi) return {taken, opponent(holder)};
    return {victim == Variant::Ogi ? taken : 'F', holder};
}

Composer::Composer(Pairing pairing, Seat to_move, Random random) : position{{}, {}, pairing, to_move}, random(random) {}

Bitboard Composer::checkers() const {
    if (royal(us()) == 0) return 0;
    return attackers(position.board, position.pairing, them(), first_square(royal(us())), position.board.occupied());
}

bool Composer::checked() const { return checkers() != 0; }

char Composer::any_letter(Seat side) { return random.pick(common_letters(variant(side))); }

bool Composer::put(Square square, Seat side, char letter, Prefix prefix) {
    const bool is_royal = letter == rules_of(variant(side)).royal;
    // Room is kept for both royals.
    if (position.board[square] || (!is_royal && piece_count(position) >= max_pieces - 3)) return false;
    if (letter == foot(side) && (rank_of(square) == 0 || rank_of(square) == 7)) return false;
    position.board.put(square, Token(letter, side, prefix, is_royal));
    if (!in_check(position.board, position.pairing, them())) return true;
    position.board.take(square);
    return false;
}

bool Composer::put_unnoticed(Square square, Seat side, char letter) {
    const Bitboard before = checkers();
    const bool may_double_step = letter == foot(side) && rank_of(square) == soldier_rank(side) && random.percent(70);
    if (!put(square, side, letter, may_double_step ? Prefix::Plus : Prefix::None)) return false;
    if (checkers() == before) return true;
    position.board.take(square);
    return false;
}

bool Composer::put_within(Bitboard squares, Seat side) {
    for (int tries = 0; tries < 4 && (squares & free()) != 0; ++tries) {
        const char letter = random.percent(25) ? foot(side) : any_letter(side);
        if (put_unnoticed(pick_square(random, squares & free()), side, letter)) return true;
    }
    return false;
}

bool Composer::remove(Square square) {
    if (!holds(position.board.occupied() & ~position.board.royals() & ~reserved, square)) return false;
    const Token token = position.board.take(square);
    if (!in_check(position.board, position.pairing, them())) return true;
    position.board.put(square, token);
    return false;
}

void Composer::enthrone(Seat side, Bitboard squares) {
    const char letter = rules_of(variant(side)).royal;
    for (Bitboard left : {squares & free(), free(), ~position.board.occupied()}) {
        while (royal(side) == 0 && left != 0) {
            const Square square = pick_square(random, left);
            left ^= bit(square);
            put(square, side, letter);
        }
    }
}

bool Composer::attack(Seat by, Square target) {
    const Surroundings& near = around(target);
    const Bitboard occupied = position.board.occupied();
    const bool gives_check = by == them() && holds(royal(us()), target);
    for (int tries = 0; tries < 12; ++tries) {
        const char letter = any_letter(by);
        const Kind kind = kind_of(Token(letter, by));
        Bitboard squares = near.steps;
        if (kind != Kind::Foot && kind != Kind::Tokin) {
            Board board = position.board;
            if (board[target]) board.take(target);
            board.put(target, Token(letter, by));
            squares = reach(board, variant(by), target);
        }
        squares &= free();
        if (squares == 0) continue;
        const Square square = pick_square(random, squares);
        if (!(gives_check ? put(square, by, letter) : put_unnoticed(square, by, letter))) continue;
        if (holds(attackers(position.board, position.pairing, by, target, occupied), square)) return true;
        position.board.take(square);
    }
    return false;
}

bool Composer::line_up(Seat side, Square through) {
    const Bitboard occupied = position.board.occupied();
    const Bitboard in_sight = orthogonal_slides(through, occupied) | diagonal_slides(through, occupied);
    enthrone(side, in_sight);
    if ((royal(side) & in_sight) == 0) return false;
    const Square throne = first_square(royal(side));
    const Bitboard beyond = line_through(throne, through) & in_sight & ~between(throne, through) & free();
    if (beyond == 0) return false;
    const Seat enemy = opponent(side);
    const bool straight = file_of(throne) == file_of(through) || rank_of(throne) == rank_of(through);
    constexpr std::array<std::string_view, 3> straight_sliders{"RQ", "R", "REG"};
    constexpr std::array<std::string_view, 3> diagonal_letters{"BQ", "BI", "B"};
    char letter =
        random.pick((straight ? straight_sliders : diagonal_letters)[static_cast<std::size_t>(variant(enemy))]);
    if (letter == 'G' && royal(enemy) != 0) letter = 'R';
    const Square square = pick_square(random, beyond);
    if (!put(square, enemy, letter)) return false;
    reserved |= between(throne, square) | bit(square);
    return true;
}

void Composer::hold(Seat holder, std::size_t letter, int count) {
    for (; count > 0 && piece_count(position) < max_pieces - 3; --count) {
        position.hands.add(holder, captured_token(position.pairing, holder, letter));
    }
}

void Composer::fill_hands() {
    for (const Seat holder : seats) {
        for (int kinds = random.pick<int>({{0, 35}, {1, 35}, {2, 15}, {3, 10}, {4, 5}}); kinds > 0; --kinds) {
            const int count = random.percent(3) ? random.between(9, 12) : random.pick<int>({{1, 70}, {2, 20}, {3, 10}});
            hold(holder, random.below(5), count);
        }
    }
}

void Composer::clutter(int pieces) {
    enthrone(them());
    enthrone(us());
    for (; pieces > 0; --pieces) put_within(all_squares, random.pick(seats));
}

bool Composer::deny(Move move) {
    if (!move.from) {
        if (position.hands[us()].empty()) return false;
        position.hands.remove(us(), position.hands[us()].back());
        return true;
    }
    if (holds(royal(us()), *move.from)) return attack(them(), move.to) || put_within(bit(move.to), us());
    return remove(*move.from) || put_within(bit(move.to), them());
}

bool Composer::confine(const std::function<bool(Move)>& keep) {
    std::vector<Move> moves;
    for (int steps = 0; steps < 24; ++steps) {
        list_legal_moves(position, moves);
        if (keep) std::erase_if(moves, keep);
        if (moves.empty()) return true;
        deny(random.pick(moves));
    }
    return false;
}

bool Composer::pass() {
    if (checked()) return false;
    position.to_move = them();
    return true;
}

Position Composer::finished() {
    clutter(0);
    Position marked = with_regular_markers(position);
    if (is_regular(marked)) return marked;
    // A board so crowded that a royal found no safe square.
    marked = initial_position(position.pairing);
    marked.to_move = us();
    return marked;
}

}  // namespace sanki
