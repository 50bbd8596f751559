#include "properties/kernel/generators/position/visits.hpp"

#include "engine/position/movement.hpp"
#include "properties/kernel/generators/position/motifs.hpp"
#include "properties/kernel/generators/position/near_misses.hpp"

namespace sanki {
namespace {

constexpr std::size_t moves_a_visit = 3;

Bitboard squares_of(Landmark landmark, const Position& position) {
    const Board& board = position.board;
    switch (landmark) {
        case Landmark::SkippedSquare: return ahead(position.to_move, board.of(Kind::Foot) & board.of(Prefix::Minus));
        case Landmark::Corner: return end_ranks & end_files;
        case Landmark::RoyalHome: return end_ranks & file_squares(4);
        case Landmark::BackRank: return end_ranks;
        case Landmark::CornerFile: return end_files & ~end_ranks;
        case Landmark::SoldierRank: break;
    }
    return rank_squares(1) | rank_squares(6);
}

}  // namespace

void add_visitor(Composer& composer, const std::vector<Move>& script, const choice::Visit& visit) {
    Random& dice = composer.random = dice_of(visit);
    Bitboard squares = squares_of(visit.landmark, composer.position);
    Seat side = dice.percent(80) ? composer.us() : composer.them();
    if (visit.landmark == Landmark::SkippedSquare && squares == 0 && !script.empty() && script.front().from) {
        squares = between(*script.front().from, script.front().to);
        side = opponent(side);
    }
    if (squares == 0) return;
    const Square square = pick_square(dice, squares);
    if (!visit.stands_there || visit.landmark == Landmark::SkippedSquare) {
        composer.reserved = bit(square);
        composer.attack(side, square);
    } else {
        const char lookalike = visit.landmark == Landmark::SoldierRank ? composer.foot(side) : 'R';
        composer.put(square, side, dice.percent(70) ? lookalike : composer.any_letter(side));
    }
    if (composer.variant(side) == Variant::Ogi && dice.percent(60)) composer.hold(side, dice.below(2));
}

std::vector<Move> visiting_moves(const Position& position, const choice::Visit& visit) {
    const Board& board = position.board;
    const Seat us = position.to_move;
    const Bitboard squares = squares_of(visit.landmark, position);
    Random dice = dice_of(visit);
    std::vector<Move> moves;
    for (const Square from : Squares{board.of(us)}) {
        const bool leaves = visit.stands_there && holds(squares, from);
        const Bitboard targets = reach(board, position.pairing[us], from) & (leaves ? all_squares : squares);
        if (targets != 0) moves.push_back(fitting_move(position, from, pick_square(dice, targets)));
    }
    const Bitboard empty = squares & ~board.occupied();
    if (position.pairing[us] == Variant::Ogi && !position.hands[us].empty() && empty != 0) {
        for (int drops = 0; drops < 2; ++drops) {
            const Actor actor = actor_for(Variant::Ogi, dice.pick(position.hands[us]).letter());
            if (actor != Actor::Null) moves.push_back({std::nullopt, pick_square(dice, empty), actor});
        }
    }
    dice.shuffle(moves);
    if (moves.size() > moves_a_visit) moves.erase(moves.begin() + moves_a_visit, moves.end());
    return moves;
}

}  // namespace sanki
