#include "properties/kernel/generators/position/setup.hpp"

#include <algorithm>

#include "engine/position/regular.hpp"
#include "properties/kernel/generators/position/lead_in.hpp"
#include "properties/kernel/generators/position/motifs.hpp"
#include "properties/kernel/generators/position/oddities.hpp"

namespace sanki {
namespace {

const Choice* first_of_kind(const Plan& plan, GameChoice kind) {
    const auto found = std::ranges::find(plan, kind, [](const Choice& choice) { return kind_of(choice); });
    return found == plan.end() ? nullptr : &*found;
}

Setup compose_motif(const Plan& plan, const Choice& motif) {
    constexpr std::array composers{compose_scatter,      compose_skirmish,  compose_pin,      compose_castling,
                                   compose_en_passant,   compose_promotion, compose_drops,    compose_uchifuzume,
                                   compose_mate,         compose_stalemate, compose_no_move,  compose_bare,
                                   compose_foot_soldier, compose_only_move, compose_exchange, compose_tour,
                                   compose_handover};
    const Choice* pairing = first_of_kind(plan, GameChoice::Pairing);
    Composer composer(pairing_of(plan), option(seats, pairing == nullptr ? 0 : pairing->values[1]), dice_of(motif));
    Script script = option(composers, motif.values[0])(composer, {motif.values[1] % 32, motif.values[2]});
    return {composer.finished(), std::move(script)};
}

void add_piece(Position& position, const Choice& choice) {
    const auto& values = choice.values;
    const Seat side = option(seats, values[0]);
    Composer composer(position.pairing, position.to_move, Random(0));
    composer.position = position;
    if (kind_of(choice) == GameChoice::Hold) {
        composer.hold(side, values[1], 1 + (values[2] % 12));
    } else {
        const char letter = option(common_letters(position.pairing[side]), values[1]);
        composer.put(static_cast<Square>(values[2] % 64), side, letter,
                     values[3] % 2 == 1 ? Prefix::Plus : Prefix::None);
    }
    position = with_regular_markers(composer.position);
}

/// Whatever move comes next must clear the marker (MARK-5).
void add_double_stepper(Position& position, const Choice& choice) {
    Composer composer(position.pairing, position.to_move, Random(0));
    composer.position = position;
    const Seat us = composer.us();
    const Seat them = composer.them();
    const Square landing = square_at(choice.values[0] % 8, rank_for(them, 3));
    const Bitboard skipped = behind(them, bit(landing));
    const Bitboard posts = beside(composer.variant(us) == Variant::Xiongqi ? skipped : bit(landing));
    composer.put(landing, them, composer.foot(them), Prefix::Minus);
    Random dice(choice.values[1]);
    composer.put(pick_square(dice, posts), us, composer.foot(us));
    position = with_regular_markers(composer.position);
}

Setup build_regular_setup(const Plan& plan) {
    const Choice* motif = first_of_kind(plan, GameChoice::Motif);
    Setup setup = motif == nullptr ? Setup{initial_position(pairing_of(plan)), {}} : compose_motif(plan, *motif);
    for (const Choice& choice : plan) {
        if (kind_of(choice) == GameChoice::Put || kind_of(choice) == GameChoice::Hold)
            add_piece(setup.position, choice);
        if (kind_of(choice) == GameChoice::JustStepped) add_double_stepper(setup.position, choice);
    }
    if (const Choice* choice = first_of_kind(plan, GameChoice::LeadIn); choice != nullptr && motif != nullptr) {
        Random dice = dice_of(*choice);
        const int length = option(lead_in_lengths, choice->values[0]);
        lead_in(setup, dice, length, length < 99 ? 0 : option(std::array{60, 100, 98}, choice->values[1]));
    }
    return setup;
}

void add_oddities(const Plan& plan, Position& position) {
    for (const Choice& choice : plan) {
        if (kind_of(choice) == GameChoice::Oddity) make_odd(position, choice);
    }
}

}  // namespace

Pairing pairing_of(const Plan& plan) {
    const Choice* choice = first_of_kind(plan, GameChoice::Pairing);
    const std::size_t value = choice == nullptr ? 0 : choice->values[0];
    return {{option(variants, value / 3), option(variants, value)}};
}

Setup build_setup(const Plan& plan) {
    Setup setup = build_regular_setup(plan);
    add_oddities(plan, setup.position);
    return setup;
}

Setup build_session_setup(const Plan& plan) {
    Setup setup = build_regular_setup(plan);
    Random dice(0);
    if (setup.position.to_move == Seat::Second) lead_in(setup, dice, 1, 0);
    if (setup.position.to_move == Seat::Second) setup = {initial_position(setup.position.pairing), {}};
    add_oddities(plan, setup.position);
    setup.position.to_move = Seat::First;
    return setup;
}

void draw_setup(Random& random, Motif motif, unsigned size, Plan& plan) {
    const std::size_t seat = random.below(2);
    std::array<std::size_t, 2> sides{};
    for (std::size_t& side : sides) side = random.below(3);
    const bool about_drops = motif == Motif::Uchifuzume || (motif == Motif::Drops && random.percent(80));
    if (about_drops || motif == Motif::Handover) sides[seat] = static_cast<std::size_t>(Variant::Ogi);
    // Only ōgi against ōgi drops more than Fu, and only chess against chess has more than one dead position.
    if (about_drops && random.percent(25)) sides[1 - seat] = sides[seat];
    if (motif == Motif::Bare && random.percent(28)) sides = {};
    // A mate may be parried by one piece of a hand and not by another.
    const bool has_mixed_hand = motif == Motif::Mate && random.percent(18);
    if (motif == Motif::Exchange || has_mixed_hand) sides.fill(static_cast<std::size_t>(Variant::Ogi));
    plan.push_back(choose(GameChoice::Pairing, (sides[0] * 3) + sides[1], seat));
    const std::size_t clutter = random.below(2 + (size * 30 / 100));
    plan.push_back(choose_with_seed(random, GameChoice::Motif, motif, clutter));
    if (motif != Motif::Bare && random.percent(10)) plan.push_back(choose_with_seed(random, GameChoice::Put));
    if (motif != Motif::NoMove && random.percent(6)) plan.push_back(choose_with_seed(random, GameChoice::Hold));
    const bool is_special_move = motif == Motif::Castling || motif == Motif::Promotion || motif == Motif::Drops;
    if (is_special_move && random.percent(15)) plan.push_back(choose_with_seed(random, GameChoice::JustStepped));
    if (has_mixed_hand) {
        plan.push_back(choose(GameChoice::Hold, seat, 0, random.below(2)));
        plan.push_back(choose(GameChoice::Hold, seat, random.between(1, 4)));
    }
    // Every kind in hand gives more moves than a chess program has room for.
    if (about_drops && sides[0] == sides[1] && random.percent(15)) {
        for (std::size_t letter = 0; letter < 5; ++letter) plan.push_back(choose(GameChoice::Hold, seat, letter));
    }
}

void draw_oddities(Random& random, Plan& plan) {
    for (int count = 1 + random.weighted({50, 30, 20}); count > 0; --count) {
        plan.push_back(
            choose_with_seed(random, GameChoice::Oddity, random.weighted({4, 6, 6, 4, 7, 1, 2, 2, 2, 1, 5})));
    }
}

}  // namespace sanki
