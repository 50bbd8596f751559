#include "properties/kernel/generators/position/setup.hpp"

#include "engine/position/regular.hpp"
#include "properties/kernel/generators/position/lead_in.hpp"
#include "properties/kernel/generators/position/motif_needs.hpp"
#include "properties/kernel/generators/position/oddities.hpp"
#include "properties/kernel/generators/position/only_move.hpp"
#include "properties/kernel/generators/position/studies.hpp"
#include "properties/kernel/generators/position/visits.hpp"

namespace sanki {
namespace {

std::optional<Setup> compose_start(const Plan& plan) {
    const auto motif = first_choice_of<choice::Motif>(plan);
    const auto study = first_choice_of<choice::Study>(plan);
    if (!motif && !study) return std::nullopt;
    const auto [pairing, mover] = first_choice_of<choice::Pairing>(plan).value_or(choice::Pairing{});
    Composer composer(pairing, mover, motif ? dice_of(*motif) : Random(0));
    Script script = motif ? needs_of(motif->motif).compose(composer, {motif->clutter % 32, motif->twist})
                          : compose_study(composer, *study);
    return Setup{composer.finished(), std::move(script)};
}

void put_piece(Composer& composer, const choice::Put& put) {
    const char letter = option(common_letters(composer.variant(put.side)), put.letter);
    composer.put(static_cast<Square>(put.square % 64), put.side, letter, put.is_marked ? Prefix::Plus : Prefix::None);
}

/// Whatever move comes next must clear the marker (MARK-5).
void put_double_stepper(Composer& composer, const choice::JustStepped& stepped) {
    const Seat us = composer.us();
    const Seat them = composer.them();
    const Square landing = square_at(stepped.file % 8, rank_for(them, 3));
    const Bitboard skipped = behind(them, bit(landing));
    const Bitboard posts = beside(composer.variant(us) == Variant::Xiongqi ? skipped : bit(landing));
    composer.put(landing, them, composer.foot(them), Prefix::Minus);
    Random dice(stepped.capturer);
    composer.put(pick_square(dice, posts), us, composer.foot(us));
}

void amend_start(Setup& setup, const Choice& choice) {
    Position& position = setup.position;
    Composer composer(position.pairing, position.to_move, Random(0));
    composer.position = position;
    switch (kind_of(choice)) {
        case GameChoice::Put: put_piece(composer, choice.as<choice::Put>()); break;
        case GameChoice::JustStepped: put_double_stepper(composer, choice.as<choice::JustStepped>()); break;
        case GameChoice::Visit: add_visitor(composer, setup.script, choice.as<choice::Visit>()); break;
        case GameChoice::OnlyMove: return leave_only_one_move(setup, choice.as<choice::OnlyMove>());
        case GameChoice::Hold: {
            const auto hold = choice.as<choice::Hold>();
            composer.hold(hold.holder, hold.letter, 1 + (hold.extra_copies % 12));
            break;
        }
        default: return;
    }
    position = with_regular_markers(composer.position);
}

Setup build_regular_setup(const Plan& plan) {
    const auto composed = compose_start(plan);
    Setup setup = composed ? *composed : Setup{initial_position(pairing_of(plan)), {}};
    for (const Choice& choice : plan) amend_start(setup, choice);
    if (const auto lead = first_choice_of<choice::LeadIn>(plan); lead && composed) {
        Random dice = dice_of(*lead);
        lead_in(setup, dice, lead->length, *lead->length < 99 ? 0 : *lead->quiet_tail);
    }
    return setup;
}

void add_oddities(const Plan& plan, Position& position) {
    for (const choice::Oddity& oddity : choices_of<choice::Oddity>(plan)) make_odd(position, oddity);
}

}  // namespace

Pairing pairing_of(const Plan& plan) {
    return first_choice_of<choice::Pairing>(plan).value_or(choice::Pairing{}).pairing;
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

}  // namespace sanki
