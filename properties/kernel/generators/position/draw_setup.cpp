#include "properties/kernel/generators/position/draw_setup.hpp"

#include "properties/kernel/generators/position/motif_needs.hpp"
#include "properties/kernel/generators/position/oddities.hpp"
#include "properties/kernel/generators/position/only_move.hpp"

namespace sanki {

void DrawnSetup::add_to(Plan& plan) const {
    plan.emplace_back(pairing);
    plan.emplace_back(motif);
    plan.insert(plan.end(), extras.begin(), extras.end());
}

DrawnSetup draw_setup(Random& random, Motif motif, unsigned size) {
    constexpr Pairing all_ogi{{Variant::Ogi, Variant::Ogi}};
    const MotifNeeds& needs = needs_of(motif);
    const Seat mover = random.pick(seats);
    Pairing pairing;
    for (const Seat seat : seats) pairing[seat] = random.pick(variants);
    const bool mover_drops = happens(random, needs.mover_drops);
    if (mover_drops || needs.mover_plays_ogi) pairing[mover] = Variant::Ogi;
    // Only ōgi against ōgi drops more than Fu.
    if (mover_drops && random.percent(25)) pairing = all_ogi;
    if (happens(random, needs.both_play_chess)) pairing = {{Variant::Chess, Variant::Chess}};
    const bool has_mixed_hand = happens(random, needs.mixed_hand);
    if (needs.both_play_ogi || has_mixed_hand) pairing = all_ogi;

    const std::size_t clutter = random.below(2 + (size * 30 / 100));
    DrawnSetup drawn{{.pairing = pairing, .mover = mover}, draw_motif(random, motif, clutter)};
    Plan& extras = drawn.extras;
    if (happens(random, needs.extra_piece)) extras.emplace_back(any_choice<choice::Put>(random));
    if (happens(random, needs.piece_in_hand)) extras.emplace_back(any_choice<choice::Hold>(random));
    if (happens(random, needs.just_stepped)) extras.emplace_back(any_choice<choice::JustStepped>(random));
    if (!needs.landmarks.empty() && random.percent(50)) {
        extras.emplace_back(choice::Visit{
            .landmark = random.pick(needs.landmarks), .stands_there = random.percent(50), .seed = random.bytes<5>()});
    }
    if (has_mixed_hand) {
        extras.emplace_back(choice::Hold{.holder = mover, .extra_copies = random.below(2)});
        extras.emplace_back(choice::Hold{.holder = mover, .letter = random.between(1, 4)});
    }
    // Every kind in hand gives more moves than a chess program has room for.
    if (mover_drops && pairing == all_ogi && random.percent(15)) {
        for (int letter = 0; letter < 5; ++letter) extras.emplace_back(choice::Hold{.holder = mover, .letter = letter});
    }
    return drawn;
}

void draw_only_move(Random& random, unsigned size, Plan& plan) {
    const auto motif = random.pick<Motif>({{Motif::Drops, 45},
                                           {Motif::Promotion, 15},
                                           {Motif::FootSoldier, 12},
                                           {Motif::Skirmish, 18},
                                           {Motif::Scatter, 10}});
    const DrawnSetup setup = draw_setup(random, motif, size / 4);
    setup.add_to(plan);
    if (motif == Motif::Drops && random.percent(60)) {
        const std::size_t tokin = common_letters(Variant::Ogi).find('T');
        plan.emplace_back(choice::Put{.side = setup.pairing.mover, .letter = tokin, .square = random.byte()});
    }
    plan.emplace_back(choice::OnlyMove{.spared = random.pick(needs_of(motif).specials), .seed = random.bytes<6>()});
}

void draw_study(Random& random, Study study, Plan& plan) {
    Pairing pairing = random.pick(plan_pairings);
    const Seat mover = random.pick(seats);
    if (study == Study::FuFromBackRank || study == Study::HandsReordered) pairing[mover] = Variant::Ogi;
    if (study == Study::HandsReordered) pairing[opponent(mover)] = Variant::Ogi;
    plan.emplace_back(choice::Pairing{.pairing = pairing, .mover = mover});
    plan.emplace_back(choice::Study{.study = study, .twist = random.byte()});
}

choice::Motif draw_motif(Random& random, Motif motif, std::size_t clutter) {
    return {.motif = motif, .clutter = clutter, .twist = random.byte(), .seed = random.bytes<4>()};
}

choice::LeadIn draw_lead_in(Random& random, int length) {
    return {.length = length, .quiet_tail = Byte(random.byte()), .seed = random.bytes<5>()};
}

void draw_oddities(Random& random, Plan& plan) {
    for (int count = random.pick<int>({{1, 50}, {2, 30}, {3, 20}}); count > 0; --count) {
        const auto oddity = random.pick<Oddity>({{Oddity::AnyPiece, 4},
                                                 {Oddity::AnyTokenInHand, 6},
                                                 {Oddity::Remark, 6},
                                                 {Oddity::Reletter, 4},
                                                 {Oddity::FootSoldierAnywhere, 7},
                                                 {Oddity::NoRoyal, 1},
                                                 {Oddity::Dethrone, 2},
                                                 {Oddity::SecondRoyal, 2},
                                                 {Oddity::OtherTurn, 2},
                                                 {Oddity::FullHouse, 1},
                                                 {Oddity::VictimAnywhere, 5}});
        plan.emplace_back(choice::Oddity{.oddity = oddity,
                                         .side = random.byte(),
                                         .letter = random.byte(),
                                         .square = random.byte(),
                                         .marks = random.byte(),
                                         .seed = random.bytes<2>()});
    }
}

}  // namespace sanki
