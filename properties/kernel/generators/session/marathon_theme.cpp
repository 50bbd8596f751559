#include "properties/kernel/generators/session/themes.hpp"

namespace sanki::theme {
namespace {

/// Whether a move resets the quiet counter shows only at the move limit.
void special_move_among_quiet_ones(PlanWriter& game) {
    struct Special {
        Motif motif;
        Trait trait;
    };
    constexpr auto specials = std::to_array<Special>({{Motif::Drops, Trait::Drop},
                                                      {Motif::Castling, Trait::Castling},
                                                      {Motif::Castling, Trait::CastlingRightLost},
                                                      {Motif::Promotion, Trait::Promotion},
                                                      {Motif::Skirmish, Trait::Capture},
                                                      {Motif::Skirmish, Trait::Sideways},
                                                      {Motif::Scatter, Trait::FootSoldier},
                                                      {Motif::EnPassant, Trait::DoubleStep}});
    const auto [motif, trait] = game.random.pick(specials);
    game.start_from(motif, 30);
    for (int moves = 0; moves < 2; ++moves) game.add(game.move(Mark::Thought, trait));
    if (motif == Motif::EnPassant) game.add(game.move(Mark::Thought, Trait::EnPassant));
}

void board_ending_on_the_limit(PlanWriter& game, bool to_cap) {
    Random& random = game.random;
    const auto motif =
        random.pick<Motif>({{Motif::Mate, 50}, {Motif::Stalemate, 25}, {Motif::NoMove, 5}, {Motif::Bare, 20}});
    DrawnSetup setup = draw_setup(random, motif, 20);
    // Such a twist leaves no loophole in the ending.
    setup.motif.twist = setup.motif.twist / 8 * 8;
    const bool second_loses = !to_cap && random.percent(50);
    setup.pairing.mover = second_loses ? Seat::Second : Seat::First;
    setup.add_to(game.plan);
    const int to_limit = second_loses ? 101 : 100;
    game.add(choice::LeadIn{.length = to_cap ? 600 : to_limit,
                            .quiet_tail = to_cap && random.percent(70) ? 60 : 100,
                            .seed = random.bytes<5>()});
    game.run(Style::Script, 1);
}

/// The third occurrence on the same Ply as the limit, or next to it.
void repetition_on_the_limit(PlanWriter& game, Style style) {
    game.start_initially();
    game.run(style, option(std::array{8, 8, 8, 9, 9, 7}, game.random.byte()));
    game.add(choice::Run{.style = Style::Shuttle, .length = 8, .seed = {game.random.byte()}});
}

}  // namespace

void marathon(PlanWriter& game) {
    enum class Rivalled : std::uint8_t { ByNothing, ByBoardEnding, ByRepetition };
    Random& random = game.random;
    const bool to_cap = random.percent(28);
    const Style style = to_cap ? Style::ToCap : Style::ToLimit;
    switch (random.pick<Rivalled>(
        {{Rivalled::ByNothing, 45}, {Rivalled::ByBoardEnding, 33}, {Rivalled::ByRepetition, 22}})) {
        case Rivalled::ByNothing:
            if (to_cap) {
                game.start_initially();
            } else {
                special_move_among_quiet_ones(game);
            }
            game.run(style, 1);
            break;
        case Rivalled::ByBoardEnding: board_ending_on_the_limit(game, to_cap); break;
        case Rivalled::ByRepetition: return repetition_on_the_limit(game, style);
    }
    if (random.percent(30)) game.invoke(Mark::Boundary);
    game.add(game.scripted_move(random.percent(8) ? Mark::Deadline : Mark::Thought));
    if (random.percent(30)) game.add(game.scripted_move(Mark::Thought));
}

}  // namespace sanki::theme
