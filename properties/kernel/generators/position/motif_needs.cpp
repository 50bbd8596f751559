#include "properties/kernel/generators/position/motif_needs.hpp"

#include <algorithm>

namespace sanki {
namespace {

std::vector<MotifNeeds> list_motif_needs() {
    const Temptation soldier_step{RivalContent::NearMiss, NearMiss::SoldierStep};
    const Temptation other_actor{RivalContent::NearMiss, NearMiss::Actor};
    const Temptation barred_drop{RivalContent::NearMiss, NearMiss::Drop};
    return {
        {.motif = Motif::Scatter,
         .compose = compose_scatter,
         .specials = {Trait::Any, Trait::Check},
         .one_move_on = 15},
        {.motif = Motif::Skirmish,
         .compose = compose_skirmish,
         .specials = {Trait::Capture, Trait::Sideways, Trait::Tokin},
         .one_move_on = 15,
         .temptations = {soldier_step}},
        {.motif = Motif::Pin, .compose = compose_pin, .one_move_on = 15},
        {.motif = Motif::Castling,
         .compose = compose_castling,
         .just_stepped = 15,
         .landmarks = {Landmark::Corner, Landmark::RoyalHome, Landmark::BackRank, Landmark::CornerFile,
                       Landmark::CornerFile},
         .specials = {Trait::Castling},
         .one_move_on = 15,
         .temptations = {{RivalContent::NearMiss, NearMiss::Castling},
                         {RivalContent::OtherMove, Trait::CastlingRightLost},
                         {RivalContent::OtherMove, Trait::Castling},
                         other_actor}},
        {.motif = Motif::EnPassant,
         .compose = compose_en_passant,
         .landmarks = {Landmark::SkippedSquare},
         .specials = {Trait::EnPassant, Trait::DoubleStep},
         .one_move_on = 40,
         .temptations = {soldier_step}},
        {.motif = Motif::Promotion,
         .compose = compose_promotion,
         .just_stepped = 15,
         .specials = {Trait::Promotion},
         .one_move_on = 15,
         .temptations = {other_actor, other_actor}},
        {.motif = Motif::Drops,
         .compose = compose_drops,
         .mover_drops = 80,
         .just_stepped = 15,
         .landmarks = {Landmark::Corner, Landmark::RoyalHome, Landmark::BackRank, Landmark::SoldierRank},
         .specials = {Trait::Drop},
         .one_move_on = 15,
         .temptations = {{RivalContent::OtherMove, Trait::Drop}, barred_drop, barred_drop}},
        {.motif = Motif::Uchifuzume, .compose = compose_uchifuzume, .mover_drops = 100, .temptations = {barred_drop}},
        // A mate may be parried by one piece of a hand and not by another.
        {.motif = Motif::Mate, .compose = compose_mate, .mixed_hand = 18, .one_move_before = 30},
        {.motif = Motif::Stalemate, .compose = compose_stalemate, .one_move_before = 30},
        {.motif = Motif::NoMove, .compose = compose_no_move, .piece_in_hand = 0, .one_move_before = 30},
        // Only chess against chess has more than one dead position.
        {.motif = Motif::Bare, .compose = compose_bare, .both_play_chess = 28, .extra_piece = 0, .one_move_before = 30},
        {.motif = Motif::FootSoldier,
         .compose = compose_foot_soldier,
         .landmarks = {Landmark::SoldierRank},
         .specials = {Trait::DoubleStep, Trait::FootSoldier},
         .temptations = {soldier_step, soldier_step}},
        {.motif = Motif::OnlyMove, .compose = compose_only_move, .one_move_before = 30},
        {.motif = Motif::Exchange, .compose = compose_exchange, .both_play_ogi = true},
        {.motif = Motif::Tour, .compose = compose_tour},
        {.motif = Motif::Handover, .compose = compose_handover, .mover_plays_ogi = true},
    };
}

}  // namespace

const MotifNeeds& needs_of(Motif motif) {
    static const std::vector<MotifNeeds> table = list_motif_needs();
    return *std::ranges::find(table, motif, &MotifNeeds::motif);
}

}  // namespace sanki
