#include <numeric>

#include "properties/harness/plan.hpp"
#include "properties/kernel/generators/position/motifs.hpp"

namespace sanki {
/// Two ōgi Rooks each take a piece and go back, and the pieces are dropped where they stood. So a position recurs
/// across captures, and differs from the start only if a Fu has lost its marker (HIST-4, MARK-3).
Script compose_exchange(Composer& composer, Variation variation) {
    const char letter = option(std::string_view("FFNR"), variation.twist);
    const Prefix prefix = variation.twist % 4 == 0 ? Prefix::Plus : Prefix::None;
    const std::array sides{composer.us(), composer.them()};
    const auto file_of_rook = [&](Seat side) { return side == composer.us() ? 0 : 2; };
    const auto post = [&](Seat side) { return own_square(side, file_of_rook(side), 3); };
    const auto prey = [&](Seat side) { return own_square(side, file_of_rook(side), 6); };
    enthrone_aside(composer);
    for (const Seat side : sides) {
        composer.put(post(side), side, 'R');
        if (composer.variant(opponent(side)) == Variant::Ogi) composer.put(prey(side), opponent(side), letter, prefix);
    }
    Script script;
    for (int round = 0; round < 3; ++round) {
        for (const Seat side : sides) script.push_back({post(side), prey(side)});
        for (const Seat side : sides) script.push_back({prey(side), post(side)});
        for (const Seat side : sides)
            script.push_back({std::nullopt, prey(opponent(side)), actor_for(Variant::Ogi, letter)});
    }
    return script;
}

/// Two Rooks each go round a tour, so that the start recurs after as few as 4 half-moves, or as many as 40.
Script compose_tour(Composer& composer, Variation variation) {
    constexpr std::array<std::array<int, 2>, 8> tours{{{4, 5}, {2, 3}, {5, 4}, {3, 4}, {3, 5}, {2, 2}, {3, 3}, {2, 4}}};
    const auto [ours, theirs] = option(tours, variation.twist);
    enthrone_aside(composer);
    for (const Seat side : seats) composer.put(own_square(side, 0, 2), side, 'R');
    const auto step = [](Seat side, int length, int count) {
        return Move{own_square(side, count % length, 2), own_square(side, (count + 1) % length, 2)};
    };
    Script script;
    for (int count = 0; count < 2 * std::lcm(ours, theirs); ++count) {
        script.push_back(step(composer.us(), ours, count));
        script.push_back(step(composer.them(), theirs, count));
    }
    return script;
}

/// A Fu is dropped and taken in each round, so the board recurs while the hands do not (HIST-3).
Script compose_handover(Composer& composer, Variation variation) {
    const Seat us = composer.us();
    const Seat them = composer.them();
    enthrone_aside(composer);
    composer.put(own_square(them, 0, 2), them, 'R');
    // Where both start with some, the letters in hand stay the same and only the counts differ.
    composer.hold(us, 0, 3 + static_cast<int>(variation.twist % 2));
    composer.hold(them, 0, variation.twist % 3 == 0 ? 0 : 1);
    const auto rook_step = [&](int from, int to) { return Move{own_square(them, from, 2), own_square(them, to, 2)}; };
    const Square throne = own_square(us, 7, 0);
    const Square aside = own_square(us, 7, 1);
    Script script;
    for (int round = 0; round < 3; ++round) {
        script.insert(script.end(), {{std::nullopt, own_square(them, 1, 2), Actor::Fu},
                                     rook_step(0, 1),
                                     {throne, aside},
                                     rook_step(1, 2),
                                     {aside, throne},
                                     rook_step(2, 0)});
    }
    return script;
}

}  // namespace sanki
