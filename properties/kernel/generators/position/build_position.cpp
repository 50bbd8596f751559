#include <algorithm>

#include "engine/position/regular.hpp"
#include "engine/session/session.hpp"
#include "properties/kernel/generators/position/as_sessions.hpp"
#include "properties/kernel/generators/position/habits.hpp"
#include "properties/kernel/generators/position/motifs.hpp"
#include "properties/kernel/generators/position/player.hpp"
#include "properties/kernel/generators/position/spellings.hpp"
#include "properties/kernel/generators/position/tries.hpp"
#include "properties/kernel/generators/position/visits.hpp"
#include "properties/kernel/generators/position_plan.hpp"

namespace sanki {
namespace {

std::optional<Move> move_to_try(Player& player, const choice::Try& tried) {
    if (tried.content == RivalContent::Scripted) return player.scripted();
    if (tried.content != RivalContent::NearMiss) return player.aim(tried.aim.trait(), tried.pick);
    return near_miss(player.position(), tried.aim.near_miss(), (tried.pick * 256U) + tried.finer_pick);
}

std::optional<std::string> content_to_try(Player& player, const choice::Try& tried) {
    const auto move = move_to_try(player, tried);
    if (!move) return std::nullopt;
    return tried.content == RivalContent::Misspelled ? misspell(*move, tried.dress.stored)
                                                     : respell(*move, tried.dress.spelling());
}

std::optional<Position> neighbour_of(const Position& position, Difference difference) {
    Position other = position;
    switch (difference) {
        case Difference::EmptyHands: other.hands = {}; break;
        case Difference::OtherTurn: other.to_move = opponent(position.to_move); break;
        case Difference::NoMarkers:
            for (const Square square : Squares{position.board.occupied()})
                other.board.put(square, other.board.take(square).with(Prefix::None));
    }
    other = with_regular_markers(other);
    // Stored plans have no neighbour where a Fu stands on its back rank.
    const bool is_plain = is_regular(other) && (other.board.of(Kind::Foot) & end_ranks) == 0;
    return other != position && is_plain ? std::optional(other) : std::nullopt;
}

/// Plays the plan's moves. Returns where they end if `first` is to move there, and else the last of them.
Setup play_on(Player& player, const Plan& plan) {
    Setup way_in{player.position(), {}};
    const auto play = [&](Move move) {
        const Setup last{player.position(), {move}};
        player.play(move);
        const bool needs_last = player.position().to_move == Seat::Second && last.position.to_move == Seat::First;
        way_in = needs_last ? last : Setup{player.position(), {}};
    };
    for (const Choice& choice : plan) {
        if (choice.is<choice::Move>()) {
            const auto chosen = choice.as<choice::Move>();
            if (const auto move = player.aim(chosen.aim, chosen.pick)) play(*move);
        } else if (choice.is<choice::Run>()) {
            player.start_run(choice.as<choice::Run>());
            for (auto move = player.next_of_run(); move && player.length() < move_cap; move = player.next_of_run())
                play(*move);
        }
    }
    return way_in;
}

std::vector<std::string> contents_to_try(Player& player, const Plan& plan) {
    std::vector<std::string> contents;
    const auto add = [&](std::string content) {
        if (std::ranges::count(contents, content) == 0) contents.push_back(std::move(content));
    };
    for (const choice::Try& tried : choices_of<choice::Try>(plan)) {
        if (auto content = content_to_try(player, tried)) add(std::move(*content));
    }
    for (const auto& [habit, aim, pick] : choices_of<choice::Habit>(plan)) {
        if (const auto move = player.aim(aim, pick)) add(spell_by_habit(*move, habit));
    }
    for (const choice::Visit& visit : choices_of<choice::Visit>(plan)) {
        for (const Move move : visiting_moves(player.position(), visit)) add(to_content(move));
    }
    return contents;
}

}  // namespace

PositionCase build_position(const Plan& plan) {
    Player player(build_setup(plan));
    const Setup way_in = play_on(player, plan);
    PositionCase built{player.position(), contents_to_try(player, plan)};
    for (const auto& [difference] : choices_of<choice::Neighbour>(plan))
        built.neighbour = neighbour_of(built.position, difference);
    // The case has one level, which an irregular start would not deserve.
    const auto chosen = first_choice_of<choice::AsSessions>(plan);
    if (chosen && is_regular(way_in.position) == is_regular(built.position))
        built.sessions = as_sessions(way_in, built.contents, *chosen);
    return built;
}

}  // namespace sanki
