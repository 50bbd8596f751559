#include "properties/kernel/generators/position/as_sessions.hpp"

#include "engine/position/regular.hpp"
#include "properties/kernel/generators/position/lead_in.hpp"
#include "properties/kernel/generators/session/stage.hpp"
#include "properties/kernel/generators/session/terms.hpp"

namespace sanki {
namespace {

void publish_next(Stage& stage, std::string content) {
    stage.publish(stage.ply_for(stage.half_move(), std::move(content)), {stage.at(Mark::Thought, 0)});
}

/// By exactly that many moves from a regular position, or not at all.
void lengthen(Setup& way_in, int moves, Random& dice) {
    for (int tries = 0; tries < 3; ++tries) {
        Setup longer = way_in;
        lead_in(longer, dice, moves, 0);
        if (std::ssize(longer.script) != std::ssize(way_in.script) + moves || !is_regular(longer.position)) continue;
        way_in = std::move(longer);
        return;
    }
}

}  // namespace

std::vector<Session> as_sessions(Setup way_in, const std::vector<std::string>& contents,
                                 const choice::AsSessions& chosen) {
    // A session starts with `first` to move (MODEL-2).
    Random dice = dice_of(chosen);
    if (way_in.position.to_move == Seat::Second) lengthen(way_in, 1, dice);
    if (chosen.leads_in && way_in.script.empty()) lengthen(way_in, 2, dice);
    if (way_in.position.to_move == Seat::Second) return {};

    Stage stage(build_terms({}, way_in.position, Publishing::Anything), way_in, 0);
    for (const Move move : way_in.script) {
        publish_next(stage, to_content(move));
        stage.close_slot();
    }
    std::vector<Session> sessions;
    if (!way_in.script.empty()) sessions.push_back(stage.session);
    for (const std::string& content : contents) {
        Stage tried = stage;
        publish_next(tried, content);
        sessions.push_back(std::move(tried.session));
    }
    return sessions;
}

}  // namespace sanki
