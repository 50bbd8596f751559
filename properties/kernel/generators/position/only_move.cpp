#include "properties/kernel/generators/position/only_move.hpp"

#include <algorithm>

#include "engine/position/attacks.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/regular.hpp"
#include "properties/kernel/generators/position/motifs.hpp"

namespace sanki {
namespace {

constexpr int tries_to_confine = 12;

/// The legal drops that resemble a barred one in one way (DROP-3 to DROP-5), if there are any.
std::vector<Move> lookalike_drops(const Position& position, const std::vector<Move>& legal, Random& dice) {
    const Board& board = position.board;
    const Seat us = position.to_move;
    const auto files_of = [](Bitboard pieces) {
        Bitboard files = 0;
        for (const Square square : Squares{pieces}) files |= around(square).file;
        return files;
    };
    struct Likeness {
        bool is_fu;
        Bitboard squares;
    };
    std::array likenesses{Likeness{true, files_of(board.of(Kind::Tokin) & board.of(us))},
                          Likeness{true, files_of(board.of(Kind::Foot))},
                          Likeness{true, behind(us, board.royals() & ~board.of(us))},
                          Likeness{true, rank_squares(back_rank(us)) | rank_squares(rank_for(us, 6))},
                          Likeness{false, rank_squares(last_rank(us))},
                          Likeness{false, behind(us, board.royals() & ~board.of(us))}};
    dice.shuffle(likenesses);
    std::vector<Move> drops;
    for (const Likeness& like : likenesses) {
        std::ranges::copy_if(legal, std::back_inserter(drops), [&](Move move) {
            return !move.from && (move.actor == Actor::Fu) == like.is_fu && holds(like.squares, move.to);
        });
        if (!drops.empty()) break;
    }
    return drops;
}

std::optional<Move> move_to_spare(const Position& position, Trait trait, Random& dice) {
    const std::vector<Move> legal = legal_moves(position);
    if (trait == Trait::Drop) {
        if (const auto drops = lookalike_drops(position, legal, dice); !drops.empty()) return dice.pick(drops);
    }
    return pick_move(position, legal, trait, dice.below(1000));
}

std::optional<Position> confined_to(const Position& position, Move spared, Random dice) {
    Composer composer(position.pairing, position.to_move, dice);
    composer.position = position;
    const Square throne = first_square(composer.royal(composer.us()));
    if (spared.from == throne) {
        composer.reserved = between(throne, spared.to) | bit(spared.to);
    } else {
        composer.position.board.take(throne);
        // A piece in hand has too many squares to go to, unless it must parry a check.
        corner_royal_behind(composer, spared, !spared.from || composer.random.percent(60));
    }
    const auto is_spared = [&](Move move) {
        return move.from == spared.from && move.to == spared.to && (move.from || move.actor == spared.actor);
    };
    if (composer.royal(composer.us()) == 0 || !composer.confine(is_spared)) return std::nullopt;
    const Position confined = with_regular_markers(composer.position);
    const bool is_done =
        is_regular(confined) && judge_move(confined, spared) && std::ranges::all_of(legal_moves(confined), is_spared);
    return is_done ? std::optional(confined) : std::nullopt;
}

}  // namespace

void leave_only_one_move(Setup& setup, const choice::OnlyMove& chosen) {
    if (!is_regular(setup.position)) return;
    Random dice = dice_of(chosen);
    const auto spared = move_to_spare(setup.position, chosen.spared, dice);
    for (int tries = 0; spared && tries < tries_to_confine; ++tries) {
        if (const auto confined = confined_to(setup.position, *spared, Random(dice.next()))) {
            setup = {*confined, {*spared}};
            return;
        }
    }
}

}  // namespace sanki
