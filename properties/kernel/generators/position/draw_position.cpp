#include "properties/kernel/generators/position/as_sessions.hpp"
#include "properties/kernel/generators/position/draw_setup.hpp"
#include "properties/kernel/generators/position/habits.hpp"
#include "properties/kernel/generators/position/motif_needs.hpp"
#include "properties/kernel/generators/position/player.hpp"
#include "properties/kernel/generators/position_plan.hpp"

namespace sanki {
namespace {

choice::Try draw_try(Random& random, RivalContent content, Aim aim) {
    const bool is_plain = content != RivalContent::Misspelled && random.percent(92);
    return {.content = content,
            .pick = random.byte(),
            .dress = is_plain ? Dress{} : Dress(Byte(random.byte())),
            .aim = aim,
            .finer_pick = random.byte()};
}

Trait draw_trait(Random& random) {
    return random.pick<Trait>({{Trait::Any, 10},
                               {Trait::Capture, 30},
                               {Trait::Castling, 2},
                               {Trait::EnPassant, 2},
                               {Trait::DoubleStep, 8},
                               {Trait::Promotion, 4},
                               {Trait::Drop, 8},
                               {Trait::Check, 12},
                               {Trait::Ending, 6},
                               {Trait::Quiet, 4},
                               {Trait::FootSoldier, 6},
                               {Trait::Sideways, 5},
                               {Trait::Tokin, 5},
                               {Trait::CastlingRightLost, 2}});
}

void draw_tries(Random& random, Motif motif, Plan& plan) {
    const auto attempt = [&](RivalContent content, Aim aim) { plan.emplace_back(draw_try(random, content, aim)); };
    attempt(RivalContent::Scripted, {});
    const MotifNeeds& needs = needs_of(motif);
    for (const auto& [content, aim] : needs.temptations) attempt(content, aim);
    if (!needs.specials.empty()) {
        const Trait special = random.pick(needs.specials);
        attempt(RivalContent::Misspelled, special);
        plan.emplace_back(draw_habit(random, special));
    }
    attempt(RivalContent::OtherMove, draw_trait(random));
    attempt(RivalContent::NearMiss, Byte(random.byte()));
    if (random.percent(25)) attempt(RivalContent::Misspelled, Byte(random.byte()));
    if (random.percent(12)) plan.emplace_back(any_choice<choice::Neighbour>(random));
    if (random.percent(25)) plan.emplace_back(any_choice<choice::AsSessions>(random));
}

Plan draw_played_position(Random& random, unsigned size) {
    Plan plan{choice::Pairing{.pairing = random.pick(plan_pairings)}};
    const std::size_t length = random.below(4 + (size * 2));
    plan.emplace_back(draw_run(random, Style::Lively, length));
    draw_tries(random, Among<Motif>(random.byte()), plan);
    return plan;
}

Plan draw_composed_position(Random& random, unsigned size) {
    const auto motif = random.pick<Motif>({{Motif::Scatter, 3},
                                           {Motif::Skirmish, 7},
                                           {Motif::Pin, 6},
                                           {Motif::Castling, 14},
                                           {Motif::EnPassant, 17},
                                           {Motif::Promotion, 7},
                                           {Motif::Drops, 8},
                                           {Motif::Uchifuzume, 7},
                                           {Motif::Mate, 7},
                                           {Motif::Stalemate, 5},
                                           {Motif::NoMove, 12},
                                           {Motif::Bare, 10},
                                           {Motif::FootSoldier, 7},
                                           {Motif::OnlyMove, 5}});
    Plan plan;
    draw_setup(random, motif, size).add_to(plan);
    if (happens(random, needs_of(motif).one_move_before)) plan.emplace_back(draw_lead_in(random, 1));
    if (happens(random, needs_of(motif).one_move_on)) plan.emplace_back(choice::Move{});
    draw_tries(random, motif, plan);
    return plan;
}

Plan draw_only_move_position(Random& random, unsigned size) {
    Plan plan;
    draw_only_move(random, size, plan);
    plan.emplace_back(draw_try(random, RivalContent::Scripted, {}));
    if (random.percent(50)) plan.emplace_back(choice::AsSessions{.leads_in = true, .seed = random.bytes<6>()});
    return plan;
}

Plan draw_back_rank_fu_position(Random& random, unsigned /*size*/) {
    Plan plan;
    draw_study(random, Study::FuFromBackRank, plan);
    plan.insert(plan.end(), 2 * random.below(3), choice::Move{});
    draw_tries(random, Motif::FootSoldier, plan);
    return plan;
}

}  // namespace

Plan draw_position_plan(Random& random, unsigned size) {
    const auto draw = random.pick<Plan (*)(Random&, unsigned)>({{draw_composed_position, 80},
                                                                {draw_only_move_position, 10},
                                                                {draw_played_position, 9},
                                                                {draw_back_rank_fu_position, 1}});
    return draw(random, size);
}

Plan draw_odd_position_plan(Random& random, unsigned size) {
    Plan plan = draw_position_plan(random, size / 2);
    std::erase_if(plan, [](const Choice& choice) { return choice.is<choice::Run>(); });
    draw_oddities(random, plan);
    for (const Trait trait : {Trait::Any, Trait::FootSoldier, Trait::Capture, Trait::Drop}) {
        plan.emplace_back(choice::Try{.content = RivalContent::OtherMove, .pick = random.byte(), .aim = trait});
    }
    return plan;
}

}  // namespace sanki
