#include "properties/kernel/generators/position_plan.hpp"

#include <algorithm>

#include "engine/position/move_list.hpp"
#include "engine/position/regular.hpp"
#include "engine/session/session.hpp"
#include "properties/kernel/generators/position/contents.hpp"
#include "properties/kernel/generators/position/player.hpp"
#include "properties/kernel/generators/session/events.hpp"

namespace sanki {
namespace {

std::optional<std::string> content_to_try(Player& player, const Choice& choice) {
    const auto [what, pick, dress, kind, unused, also_unused, more_picks] = choice.values;
    const RivalContent content = member<RivalContent>(what);
    const Position& position = player.position();
    std::optional<Move> move;
    if (content == RivalContent::Scripted) {
        move = player.scripted();
    } else if (content == RivalContent::NearMiss) {
        move = near_miss(position, member<NearMiss>(kind), (pick * 256U) + more_picks);
    } else {
        move = player.aim(member<Trait>(kind), pick);
    }
    if (!move) return std::nullopt;
    return content == RivalContent::Misspelled ? misspell(*move, dress) : respell(*move, dress / 2);
}

std::optional<Position> neighbour_of(const Position& position, const Choice& choice) {
    Position other = position;
    switch (choice.values[0] % 3) {
        case 0: other.hands = {}; break;
        case 1: other.to_move = opponent(position.to_move); break;
        default:
            for (const Square square : Squares{position.board.occupied()})
                other.board.put(square, other.board.take(square).with(Prefix::None));
    }
    other = with_regular_markers(other);
    return other != position && is_regular(other) ? std::optional(other) : std::nullopt;
}

void draw_tries(Random& random, Motif motif, Plan& plan) {
    const auto attempt = [&](RivalContent content, auto kind) {
        Choice choice = choose_with_seed(random, GameChoice::Rival, content);
        if (content != RivalContent::Misspelled && random.percent(92)) choice.values[2] = 0;
        choice.values[3] = static_cast<std::uint8_t>(kind);
        plan.push_back(choice);
    };
    attempt(RivalContent::Scripted, 0);
    switch (motif) {
        case Motif::Castling:
            attempt(RivalContent::NearMiss, NearMiss::Castling);
            attempt(RivalContent::OtherMove, Trait::CastlingRightLost);
            attempt(random.percent(25) ? RivalContent::Misspelled : RivalContent::OtherMove, Trait::Castling);
            [[fallthrough]];
        case Motif::Promotion:
            attempt(RivalContent::NearMiss, NearMiss::Actor);
            if (motif == Motif::Promotion) attempt(RivalContent::NearMiss, NearMiss::Actor);
            break;
        case Motif::FootSoldier: attempt(RivalContent::NearMiss, NearMiss::SoldierStep); [[fallthrough]];
        case Motif::EnPassant:
        case Motif::Skirmish: attempt(RivalContent::NearMiss, NearMiss::SoldierStep); break;
        case Motif::Drops:
            attempt(RivalContent::OtherMove, Trait::Drop);
            attempt(RivalContent::NearMiss, NearMiss::Drop);
            [[fallthrough]];
        case Motif::Uchifuzume: attempt(RivalContent::NearMiss, NearMiss::Drop); break;
        default: attempt(RivalContent::NearMiss, NearMiss::IntoCheck);
    }
    attempt(RivalContent::OtherMove, random.weighted({10, 30, 2, 2, 8, 4, 8, 12, 6, 4, 6, 5, 5, 2}));
    attempt(RivalContent::NearMiss, random.byte());
    if (random.percent(45)) attempt(RivalContent::Misspelled, random.byte());
    if (random.percent(12)) plan.push_back(choose_with_seed(random, GameChoice::Neighbour));
}

}  // namespace

PositionCase build_position(const Plan& plan) {
    Player player(build_setup(plan));
    for (const Choice& choice : plan) {
        if (kind_of(choice) == GameChoice::Move) {
            if (const auto move = player.aim(member<Trait>(choice.values[0]), choice.values[1])) player.play(*move);
        } else if (kind_of(choice) == GameChoice::Run) {
            player.start_run(choice);
            for (auto move = player.next_of_run(); move && player.length() < move_cap; move = player.next_of_run()) {
                player.play(*move);
            }
        }
    }
    PositionCase built{player.position(), {}};
    for (const Choice& choice : plan) {
        if (kind_of(choice) == GameChoice::Neighbour) built.neighbour = neighbour_of(built.position, choice);
        if (kind_of(choice) != GameChoice::Rival) continue;
        auto content = content_to_try(player, choice);
        if (content && std::ranges::count(built.contents, *content) == 0) built.contents.push_back(std::move(*content));
    }
    return built;
}

Plan draw_position_plan(Random& random, unsigned size) {
    Plan plan;
    if (random.percent(10)) {
        plan.push_back(choose(GameChoice::Pairing, random.below(9)));
        const std::size_t length = random.below(4 + (size * 2));
        plan.push_back(choose_with_seed(random, GameChoice::Run, Style::Lively, length));
        draw_tries(random, member<Motif>(random.byte()), plan);
        return plan;
    }
    const auto motif = member<Motif>(random.weighted({3, 7, 6, 14, 17, 7, 8, 7, 7, 5, 12, 10, 7, 5}));
    draw_setup(random, motif, size, plan);
    if (motif >= Motif::Mate && motif != Motif::FootSoldier && random.percent(30))
        plan.push_back(choose_with_seed(random, GameChoice::LeadIn, 0));
    // One move on, the markers are those that play leaves, and the other side replies.
    if (motif < Motif::Uchifuzume && random.percent(motif == Motif::EnPassant ? 40 : 15)) {
        plan.push_back(choose(GameChoice::Move));
    }
    draw_tries(random, motif, plan);
    return plan;
}

Plan draw_odd_position_plan(Random& random, unsigned size) {
    Plan plan = draw_position_plan(random, size / 2);
    std::erase_if(plan, [](const Choice& choice) { return kind_of(choice) == GameChoice::Run; });
    draw_oddities(random, plan);
    for (const Trait trait : {Trait::Any, Trait::FootSoldier, Trait::Capture, Trait::Drop}) {
        plan.push_back(choose(GameChoice::Rival, RivalContent::OtherMove, random.byte(), 0, trait));
    }
    return plan;
}

}  // namespace sanki
