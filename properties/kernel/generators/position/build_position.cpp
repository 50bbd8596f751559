#include <algorithm>

#include "engine/position/regular.hpp"
#include "engine/session/session.hpp"
#include "properties/kernel/generators/position/motifs.hpp"
#include "properties/kernel/generators/position/player.hpp"
#include "properties/kernel/generators/position/spellings.hpp"
#include "properties/kernel/generators/position/tries.hpp"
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

}  // namespace

PositionCase build_position(const Plan& plan) {
    Player player(build_setup(plan));
    for (const Choice& choice : plan) {
        if (choice.is<choice::Move>()) {
            const auto chosen = choice.as<choice::Move>();
            if (const auto move = player.aim(chosen.aim, chosen.pick)) player.play(*move);
        } else if (choice.is<choice::Run>()) {
            player.start_run(choice.as<choice::Run>());
            for (auto move = player.next_of_run(); move && player.length() < move_cap; move = player.next_of_run()) {
                player.play(*move);
            }
        }
    }
    PositionCase built{player.position(), {}};
    for (const auto& [difference] : choices_of<choice::Neighbour>(plan))
        built.neighbour = neighbour_of(built.position, difference);
    for (const choice::Try& tried : choices_of<choice::Try>(plan)) {
        auto content = content_to_try(player, tried);
        if (content && std::ranges::count(built.contents, *content) == 0) built.contents.push_back(std::move(*content));
    }
    return built;
}

}  // namespace sanki
