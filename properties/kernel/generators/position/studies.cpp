#include "properties/kernel/generators/position/studies.hpp"

namespace sanki {
namespace {

/// Our moves, each answered by their royal stepping to and fro.
Script with_waiting_replies(Seat them, const std::vector<Move>& ours) {
    Script script;
    for (const Move move : ours) {
        const int rank = script.size() % 4 == 0 ? 0 : 1;
        script.insert(script.end(), {move, {own_square(them, 6, rank), own_square(them, 6, 1 - rank)}});
    }
    return script;
}

Script fu_from_back_rank(Composer& composer, unsigned twist) {
    const auto on_rank = [&](int rank) { return own_square(composer.us(), static_cast<int>(twist % 6), rank); };
    composer.hold(composer.us(), 0);
    std::vector<Move> ours{{std::nullopt, on_rank(0), Actor::Fu}};
    const int steps = twist / 6 % 3 == 0 ? 0 : 1;
    if (steps == 1) ours.push_back({on_rank(0), on_rank(1)});
    ours.push_back({on_rank(steps), on_rank(steps + 2)});
    Script script = with_waiting_replies(composer.them(), ours);
    script.pop_back();
    return script;
}

/// In each round one of two pieces is dropped beside their King, taken, dropped beside ours and taken back.
Script hands_reordered(Composer& composer, unsigned twist) {
    const Seat us = composer.us();
    const Seat them = composer.them();
    const std::array<std::size_t, 2> letters{1 + (twist % 4), 1 + ((twist + 1 + (twist / 4 % 3)) % 4)};
    for (const std::size_t letter : letters) composer.hold(us, letter);
    const Square our_home = own_square(us, 7, 0);
    const Square our_step = own_square(us, 7, 1);
    const Square their_home = own_square(them, 6, 0);
    const Square their_step = own_square(them, 5, 0);
    Script script;
    for (const std::size_t letter : letters) {
        const Actor actor = actor_for(Variant::Ogi, common_letters(Variant::Ogi)[letter]);
        script.insert(script.end(), {{std::nullopt, their_step, actor},
                                     {their_home, their_step},
                                     {our_home, our_step},
                                     {std::nullopt, our_home, actor},
                                     {our_step, our_home},
                                     {their_step, their_home}});
    }
    return script;
}

Script rooks_swapped(Composer& composer, unsigned twist) {
    const auto at = [&](int file, int rank) {
        return own_square(composer.us(), file + static_cast<int>(twist % 5), rank);
    };
    composer.put(at(0, 2), composer.us(), 'R');
    composer.put(at(1, 2), composer.us(), 'R');
    std::vector<Move> ours;
    for (int round = 0; round < 2; ++round) {
        ours.insert(ours.end(),
                    {{at(0, 2), at(0, 3)}, {at(1, 2), at(0, 2)}, {at(0, 3), at(1, 3)}, {at(1, 3), at(1, 2)}});
    }
    return with_waiting_replies(composer.them(), ours);
}

Script perpetual_check(Composer& composer, unsigned twist) {
    const Square near = own_square(composer.them(), static_cast<int>(twist % 5), 1);
    const Square far = own_square(composer.them(), static_cast<int>(twist % 5), 0);
    composer.put(near, composer.us(), 'R');
    return with_waiting_replies(composer.them(), {{near, far}, {far, near}, {near, far}, {far, near}});
}

}  // namespace

Script compose_study(Composer& composer, const choice::Study& chosen) {
    enthrone_aside(composer);
    switch (*chosen.study) {
        case Study::FuFromBackRank: return fu_from_back_rank(composer, chosen.twist);
        case Study::HandsReordered: return hands_reordered(composer, chosen.twist);
        case Study::RooksSwapped: return rooks_swapped(composer, chosen.twist);
        case Study::PerpetualCheck: break;
    }
    return perpetual_check(composer, chosen.twist);
}

}  // namespace sanki
