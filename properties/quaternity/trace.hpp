#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/quaternity/match.hpp"
#include "engine/quaternity/settlement.hpp"

namespace sanki::quaternity {

/// What the reference made of one action.
struct Step {
    Action action;
    State before;
    State after;
    std::optional<Refusal> refusal;
    std::vector<Batch> batches{};  ///< Of a move that was applied or found unsafe.

    bool applied() const { return !refusal; }
    /// The moving piece; the step must be an applied move.
    Piece mover() const { return *before.position.board.at(std::get<Move>(action).from); }
};

/// Plays an action, and tells what came of it.
Step take_step(Match& match, const Action& action);

}  // namespace sanki::quaternity
