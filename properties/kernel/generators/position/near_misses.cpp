#include "properties/kernel/generators/position/near_misses.hpp"

#include "engine/position/castling.hpp"
#include "engine/position/drops.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/movement.hpp"
#include "properties/kernel/generators/position/composer.hpp"
#include "properties/kernel/generators/position/traits.hpp"

namespace sanki {
namespace {

std::optional<Move> any_of_moves(Random& dice, const std::vector<Move>& moves) {
    return moves.empty() ? std::nullopt : std::optional(dice.pick(moves));
}

/// Any refused move of one of the pieces to one of its `targets`.
template <class Targets>
std::optional<Move> refused_move(const Position& position, Random& dice, Bitboard pieces, Targets targets) {
    for (pieces &= position.board.of(position.to_move); pieces != 0;) {
        const Square from = pick_square(dice, pieces);
        pieces ^= bit(from);
        for (Bitboard left = targets(from); left != 0;) {
            const Move move = fitting_move(position, from, pick_square(dice, left));
            if (!judge_move(position, move)) return move;
            left ^= bit(move.to);
        }
    }
    return std::nullopt;
}

Move tempting_drop(const Position& position, Random& dice) {
    const Board& board = position.board;
    const Seat us = position.to_move;
    constexpr std::array actors{Actor::Fu,       Actor::Rook,  Actor::Bishop, Actor::Knight,
                                Actor::Princess, Actor::Queen, Actor::Chariot};
    Actor actor = dice.pick(actors);
    if (!position.hands.all().empty() && dice.percent(80)) {
        const char letter = dice.pick(position.hands.all()).letter();
        actor = letter == 'P' || letter == 'S' ? Actor::Fu
                                               : actor_for(letter == 'Q' ? Variant::Chess : Variant::Ogi, letter);
    }
    // The name that another variant has for the same letter.
    if (actor == Actor::Rook && dice.percent(30)) actor = Actor::Chariot;
    if (actor == Actor::Bishop && dice.percent(30)) actor = Actor::Bear;
    if (actor == Actor::Fu && dice.percent(25)) return {std::nullopt, pick_square(dice, all_squares), Actor::Unknown};
    Bitboard soldier_files = 0;
    for (const Square square : Squares{board.of(Kind::Foot) | board.of(Kind::Tokin)})
        soldier_files |= around(square).file;
    const std::array places{nifu_squares(position),
                            soldier_files,
                            rank_squares(last_rank(us)),
                            rank_squares(rank_for(us, 6)) | rank_squares(soldier_rank(us)),
                            rank_squares(back_rank(us)),
                            behind(us, board.royals()),
                            board.occupied()};
    const Bitboard place = dice.pick(places);
    return {std::nullopt, pick_square(dice, place == 0 ? all_squares : place),
            actor == Actor::Null ? Actor::Unknown : actor};
}

std::optional<Move> with_other_actor(const Position& position, Random& dice) {
    const std::vector<Move> legal = legal_moves(position);
    const std::size_t pick = dice.below(1000);
    for (const Trait trait : {Trait::Promotion, Trait::EnPassant, Trait::Castling, Trait::Any}) {
        auto move = pick_move(position, legal, trait, pick);
        if (!move || !move->from) continue;
        const char own = position.board[*move->from].letter();
        constexpr std::array actors{Actor::Rook,    Actor::Chariot, Actor::Bishop,   Actor::Bear,   Actor::Queen,
                                    Actor::Empress, Actor::Null,    Actor::Princess, Actor::Knight, Actor::Fu};
        const Actor any = actors[dice.below(dice.percent(65) ? 7 : actors.size())];
        const Actor its_own = actor_for(position.pairing[position.to_move], own);
        move->actor = dice.pick<Actor>({{any, 62}, {its_own, 13}, {Actor::Unknown, 25}});
        return move;
    }
    return std::nullopt;
}

}  // namespace

Move fitting_move(const Position& position, Square from, Square to) {
    const Variant variant = position.pairing[position.to_move];
    const bool promotes = holds(promotion_squares(position.board, from), to);
    return {from, to, promotes ? actor_for(variant, rules_of(variant).promotions[0]) : Actor::Null};
}

std::optional<Move> near_miss(const Position& position, NearMiss family, std::uint64_t pick) {
    const Board& board = position.board;
    const Seat us = position.to_move;
    const Variant variant = position.pairing[us];
    Random dice(pick);
    switch (family) {
        case NearMiss::IntoCheck:
            return refused_move(position, dice, all_squares, [&](Square from) {
                return reach(board, variant, from) | en_passant_reach(board, variant, from);
            });
        case NearMiss::Geometry:
            return refused_move(position, dice, all_squares, [&](Square from) {
                const Surroundings& near = around(from);
                const Bitboard lines = near.file | near.rank | near.diagonal | near.antidiagonal;
                return dice.pick(std::array{near.steps, near.leaps, lines, lines & board.of(opponent(us))});
            });
        case NearMiss::SoldierStep:
            return refused_move(position, dice, board.of(Kind::Foot) | board.of(Kind::Tokin), [&](Square from) {
                const Bitboard double_step = ahead(us, ahead(us, bit(from)));
                const Bitboard near = around(from).steps | double_step;
                return dice.pick(std::array{near, near, near & board.occupied(), double_step});
            });
        case NearMiss::Castling: {
            if (!royal_letter_at_home(position, us)) return std::nullopt;
            const Castling castling = dice.pick(castlings(us));
            return Move{castling.royal_from, dice.percent(90) ? castling.royal_to : castling.rook_from};
        }
        case NearMiss::Actor: return with_other_actor(position, dice);
        case NearMiss::Drop: return tempting_drop(position, dice);
        case NearMiss::OutOfTurn: break;
    }
    Position passed = position;
    passed.to_move = opponent(us);
    return any_of_moves(dice, legal_moves(passed));
}

}  // namespace sanki
