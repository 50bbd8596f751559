#include "properties/kernel/generators/position/oddities.hpp"
#include "properties/kernel/generators/session/themes.hpp"

namespace sanki::theme {
namespace {

void scripted_cycle(PlanWriter& game) {
    const auto motif = game.random.pick<Motif>({{Motif::Exchange, 35}, {Motif::Tour, 45}, {Motif::Handover, 20}});
    DrawnSetup setup = draw_setup(game.random, motif, 0);
    if (motif != Motif::Handover) setup.pairing.mover = Seat::First;
    setup.add_to(game.plan);
    // A tour repeats on its last Ply, which may be late, or carry an offer.
    game.draw_offer_percent = 20;
    game.run(Style::Script, 1);
    game.add(game.scripted_move(game.random.percent(50) ? Mark::Deadline : Mark::Thought));
    game.interject(40);
}

/// With no capturer there is no marker, so the position after the double step is the first occurrence.
void cycle_after_double_step(PlanWriter& game) {
    game.start_initially();
    for (int moves = game.random.between(1, 2); moves > 0; --moves)
        game.add(game.move(Mark::Thought, Trait::DoubleStep));
    game.run(Style::Shuttle, game.random.between(8, 9));
    game.interject(40);
}

}  // namespace

void board_ending(PlanWriter& game) {
    Random& random = game.random;
    const auto motif = random.pick<Motif>(
        {{Motif::Mate, 22}, {Motif::Stalemate, 18}, {Motif::NoMove, 38}, {Motif::Bare, 28}, {Motif::OnlyMove, 6}});
    game.start_from(motif, game.size);
    game.draw_offer_percent = 20;
    // With no lead-in the start itself is over, which nobody tests (CHAIN-7).
    if (random.percent(92)) game.add(draw_lead_in(random, random.pick<int>({{1, 60}, {2, 25}, {3, 15}})));
    game.run(Style::Script, 1, Pace::Uneven);
    game.add(game.scripted_move(
        random.pick<Mark>({{Mark::Thought, 64}, {Mark::Boundary, 4}, {Mark::Premove, 16}, {Mark::Deadline, 16}})));
    if (random.percent(35)) game.add(game.move(game.race_mark()));
    game.invoke(game.cutoff_mark());
    if (random.percent(25)) {
        game.add(choice::Conclusion{
            .signer = random.pick(either_player), .claiming = Claiming::Truth, .envelope = {.at = Mark::LastEvent}});
    }
    // One ending on the board is easily taken for another.
    if (random.percent(15)) {
        const choice::Envelope envelope{.at = Mark::LastEvent, .offset = Byte(random.byte())};
        game.add(choice::Conclusion{
            .signer = random.pick(either_player), .claiming = Claiming::OtherStatus, .envelope = envelope});
    }
    game.interject(60);
}

void only_move(PlanWriter& game) {
    draw_only_move(game.random, game.size, game.plan);
    game.add(draw_lead_in(game.random, 1));
    game.run(Style::Script, 1);
    if (game.random.percent(70)) game.add(game.scripted_move(Mark::Thought));
    game.interject(50);
}

void study(PlanWriter& game) {
    draw_study(game.random, Among<Study>(game.random.byte()), game.plan);
    game.run(Style::Script, 1, Pace::Uneven);
    // The last move of a script may be one that must be skipped.
    game.add(choice::Rival{.content = RivalContent::Scripted, .envelope = {.at = Mark::Boundary}});
    if (game.random.percent(50)) game.add(game.scripted_move(Mark::Thought));
    game.interject(50);
}

void special_moves(PlanWriter& game) {
    Random& random = game.random;
    const auto motif = random.pick<Motif>({{Motif::Skirmish, 6},
                                           {Motif::Pin, 8},
                                           {Motif::Castling, 22},
                                           {Motif::EnPassant, 20},
                                           {Motif::Promotion, 14},
                                           {Motif::Drops, 12},
                                           {Motif::Uchifuzume, 18}});
    game.start_from(motif, game.size);
    for (int moves = game.scaled(2, 6); moves > 0; --moves) {
        const auto content = random.percent(60) ? RivalContent::Scripted : RivalContent::NearMiss;
        if (random.percent(60))
            game.add(choice::Rival{.content = content, .pick = random.byte(), .envelope = {.at = Mark::Boundary}});
        choice::Move move = game.scripted_move(Mark::Thought);
        if (random.percent(20)) move.aim = Byte(random.byte());
        game.add(move);
    }
    game.interject(40);
}

void repetition(PlanWriter& game) {
    Random& random = game.random;
    if (random.percent(25)) return scripted_cycle(game);
    if (random.percent(15)) return cycle_after_double_step(game);
    const auto motif = random.pick<Motif>({{Motif::Scatter, 15},
                                           {Motif::Skirmish, 15},
                                           {Motif::Castling, 22},
                                           {Motif::EnPassant, 33},
                                           {Motif::Drops, 15}});
    if (random.percent(12)) {
        game.start_initially();
    } else {
        game.start_from(motif, game.size / 2);
    }
    // The double step is played and the capture is not, so the first occurrence alone has the marker.
    if (motif == Motif::EnPassant) {
        game.run(Style::Script, 1);
    } else if (random.percent(50)) {
        game.run(Style::Script, random.below(2));
    }
    if (random.percent(30)) {
        game.run(Style::Homing, random.between(12, 40));
    } else {
        // A second shuttle from the same place makes the occurrences far apart.
        if (random.percent(40)) game.run(Style::Shuttle, 4);
        game.run(Style::Shuttle, random.between(7, 13), Pace::WithPremoves);
    }
    game.interject(70);
}

void whole_game(PlanWriter& game) {
    Random& random = game.random;
    game.start_initially();
    game.draw_offer_percent = 10;
    for (int phases = random.between(1, 3); phases > 0; --phases) {
        const auto style = random.pick<Style>({{Style::Random, 30}, {Style::Lively, 62}, {Style::Helpmate, 8}});
        game.run(style, game.scaled(4, style == Style::Helpmate ? 16 : 60), Pace::WithPremoves);
        if (random.percent(50)) contested_slot(game);
        game.interject(70);
    }
}

void full_house(PlanWriter& game) {
    game.add(choice::Pairing{.pairing = Pairing{{Variant::Ogi, game.random.pick(variants)}}});
    game.add(choice::Oddity{.oddity = Oddity::FullHouse});
    game.add(draw_motif(game.random, Motif::Scatter, 1));
    game.interject(50);
    game.add(game.move(game.clock_mark(), Trait::Drop));
    game.invoke(game.cutoff_mark());
    game.conclude(game.cutoff_mark());
}

}  // namespace sanki::theme
