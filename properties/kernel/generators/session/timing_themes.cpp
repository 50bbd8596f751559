#include "properties/kernel/generators/session/themes.hpp"

namespace sanki::theme {
namespace {

void flood(PlanWriter& game) {
    Random& random = game.random;
    // A flood matters when the legal Ply is scanned just after it.
    const bool is_anterior = random.percent(45);
    if (random.percent(is_anterior ? 70 : 25)) game.add(game.rival(RivalContent::OtherMove, Mark::Premove));
    choice::Envelope envelope = game.envelope(is_anterior ? Mark::Premove : Mark::Boundary);
    if (random.percent(70)) envelope.offset = 0;
    if (*envelope.stamp > Stamp::Misdated) envelope.stamp = Stamp::Plain;
    const int size = random.pick<int>({{7, 30}, {8, 36}, {9, 14}, {6, 5}, {1, 1}, {2, 1}, {4, 10}, {17, 2}, {33, 1}});
    const auto filler = random.pick<Filler>({{Filler::Junk, 36},
                                             {Filler::AllTwins, 10},
                                             {Filler::LastIsTwin, 12},
                                             {Filler::LastIsReflagged, 12},
                                             {Filler::OneMoveRespelled, 9},
                                             {Filler::LastTooLong, 5},
                                             {Filler::LastInOtherSession, 5},
                                             {Filler::LastUnattested, 5},
                                             {Filler::LastRepeatsFirst, 6},
                                             {Filler::LastEmpty, 4},
                                             {Filler::LongCommonPrefix, 4},
                                             {Filler::LastDiffersInCase, 3}});
    game.add(choice::Flood{.size = size,
                           .filler = filler,
                           .seconds_apart = random.pick<int>({{0, 70}, {1, 20}, {-1, 10}}),
                           .envelope = envelope});
}

void stray(PlanWriter& game) {
    const auto straying = game.random.pick<Straying>({{Straying::NextSlot, 28},
                                                      {Straying::LaterSlot, 16},
                                                      {Straying::PastSlot, 8},
                                                      {Straying::OtherSession, 14},
                                                      {Straying::Stranger, 10},
                                                      {Straying::Timestamper, 5},
                                                      {Straying::OpponentSigns, 12},
                                                      {Straying::StepTooHigh, 7}});
    game.add(game.stray(straying, game.race_mark()));
}

}  // namespace

void contested_slot(PlanWriter& game) {
    Random& random = game.random;
    const bool is_flooded = random.percent(22);
    if (is_flooded) flood(game);
    if (is_flooded && random.percent(25)) flood(game);
    // Rivals that share a window meet; scattered ones mostly do not.
    const Mark window = game.race_mark();
    for (int rivals = is_flooded ? random.pick<int>({{0, 55}, {1, 30}, {2, 15}}) : game.scaled(1, 6); rivals > 0;
         --rivals) {
        game.add(game.any_rival(random.percent(55) ? window : game.race_mark()));
        if (random.percent(8)) game.invoke(Mark::LastEvent);
    }
    for (int strays = random.pick<int>({{0, 62}, {1, 28}, {2, 10}}); strays > 0; --strays) stray(game);
    choice::Move move = game.move(is_flooded && random.percent(60) ? Mark::Thought : game.race_mark());
    // Premoves for later slots were chosen to follow this move.
    if (random.percent(40)) move.pick = 0;
    game.add(move);
}

void races(PlanWriter& game) {
    Random& random = game.random;
    game.start_plainly();
    game.draw_offer_percent = 15;
    // The first slot has no anterior window, and the next has one only after some time has passed.
    for (int moves = random.pick<int>({{0, 12}, {1, 45}, {2, 35}, {3, 8}}); moves > 0; --moves) {
        const bool is_premove = random.percent(15);
        choice::Move move = game.move(is_premove ? Mark::Premove : Mark::Thought);
        if (!is_premove && random.percent(70)) move.envelope.offset = 0;
        game.add(move);
    }
    for (int slots = game.scaled(1, 4); slots > 0; --slots) {
        contested_slot(game);
        game.interject(30);
    }
    if (random.percent(40)) game.add(game.move(game.race_mark()));
    game.invoke(game.cutoff_mark());
}

void edge_of_the_cap(PlanWriter& game) {
    Random& random = game.random;
    game.start_plainly();
    const bool is_anterior = random.percent(50);
    for (int moves = random.between(is_anterior ? 1 : 0, 2); moves > 0; --moves)
        game.add(choice::Move{.pick = random.byte()});
    const int size = random.pick<int>({{7, 35}, {8, 45}, {9, 20}});
    const auto filler = random.pick<Filler>({{Filler::Junk, 32},
                                             {Filler::AllTwins, 6},
                                             {Filler::LastIsTwin, 12},
                                             {Filler::LastIsReflagged, 16},
                                             {Filler::OneMoveRespelled, 8},
                                             {Filler::LastTooLong, 5},
                                             {Filler::LastInOtherSession, 4},
                                             {Filler::LastUnattested, 5},
                                             {Filler::LastRepeatsFirst, 12},
                                             {Filler::LastEmpty, 7},
                                             {Filler::LongCommonPrefix, 6},
                                             {Filler::LastDiffersInCase, 5}});
    // The legal Ply is at the flood's own instant now and then, and its id decides.
    const bool is_tied = random.percent(25);
    const Mark mark = is_anterior ? Mark::Premove : Mark::Boundary;
    game.add(choice::Flood{.size = size, .filler = filler, .envelope = {.at = mark, .rank = 0x80}});
    game.add(choice::Rival{.content = RivalContent::OtherMove,
                           .pick = random.byte(),
                           .envelope = {.at = mark, .offset = is_tied ? 0 : 1, .rank = is_anterior ? 0x7f : 0x81}});
    if (is_anterior && random.percent(60)) game.add(game.move(Mark::Thought));
    if (random.percent(30)) game.invoke(game.cutoff_mark());
}

void outsiders(PlanWriter& game) {
    Random& random = game.random;
    game.start_plainly();
    game.draw_offer_percent = 25;
    for (int moves = random.between(0, 3); moves > 0; --moves) game.add(game.move(Mark::Thought));
    for (int count = random.between(1, 3); count > 0; --count) {
        const auto outside = random.pick<Outside>({{Outside::Stranger, 40},
                                                   {Outside::OtherSession, 40},
                                                   {Outside::Timestamper, 12},
                                                   {Outside::StrangerElsewhere, 8}});
        const int ahead = random.pick<int>({{0, 26}, {1, 26}, {-1, 14}, {2, 16}, {-2, 10}, {3, 8}});
        game.add(choice::Outsider{.outside = outside,
                                  .half_moves_ahead = ahead,
                                  .pick = random.byte(),
                                  .envelope = game.envelope(game.race_mark())});
    }
    // The outsiders' moves for later slots were chosen to follow the script's.
    for (int moves = random.pick<int>({{0, 45}, {1, 40}, {2, 15}}); moves > 0; --moves)
        game.add(game.scripted_move(Mark::Thought));
    game.interject(70);
}

void clocks(PlanWriter& game) {
    Random& random = game.random;
    game.start_plainly();
    game.draw_offer_percent = 12;
    for (int moves = game.scaled(0, 14); moves > 0; --moves) {
        const Mark mark = game.clock_mark();
        if (random.percent(8)) game.add(game.any_rival(game.clock_mark()));
        choice::Move move = game.move(mark);
        // Most of these moves should be in time, or no game would get far.
        if (mark == Mark::Deadline && random.percent(50)) move.envelope.offset = random.pick(std::array{0, -1});
        game.add(move);
        game.interject(15);
    }
    game.invoke(Mark::Deadline);
    game.invoke(game.cutoff_mark());
}

void conclusions(PlanWriter& game) {
    Random& random = game.random;
    game.start_plainly();
    game.draw_offer_percent = 35;
    // No cap holds for Conclusions, however many wrong ones come first.
    for (int wrong = random.percent(4) ? random.between(8, 18) : 0; wrong > 0; --wrong) {
        game.add(choice::Conclusion{.signer = option(either_player, wrong),
                                    .claiming = Claiming::OtherStatus,
                                    .envelope = {.at = Mark::Start}});
    }
    for (int rounds = game.scaled(1, 4); rounds > 0; --rounds) {
        if (random.percent(20)) game.add(game.any_rival(game.race_mark()));
        if (random.percent(80)) game.add(game.move(random.percent(75) ? Mark::Thought : game.race_mark()));
        if (rounds > 1 && random.percent(55)) continue;
        game.conclude(game.cutoff_mark());
        for (int more = random.pick<int>({{0, 25}, {1, 45}, {2, 20}, {3, 10}}); more > 0; --more) {
            game.conclude(random.percent(65) ? Mark::LastEvent : game.cutoff_mark());
        }
        if (random.percent(25)) game.add(game.move(Mark::LastEvent));
    }
}

}  // namespace sanki::theme
