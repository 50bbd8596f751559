#pragma once

#include <optional>
#include <tl/expected.hpp>
#include <vector>

#include "engine/quaternity/action.hpp"
#include "engine/quaternity/guard.hpp"
#include "engine/quaternity/refusal.hpp"
#include "engine/quaternity/state.hpp"

namespace sanki::quaternity {

struct Match {
    State state;
    std::vector<State> history{};  ///< The state before each applied action, the oldest first (QUNDO-1).
    StuckTest is_stuck{};
};

/// The position after a move of the player on turn, settled and with the turn advanced, in a match that is not
/// over (QORDER-2, QTURN-2).
tl::expected<Position, Refusal> after_move(const Position& position, const Move& move);

/// Applies an action, or says why not and changes nothing (QORDER-1).
std::optional<Refusal> play(Match& match, const Action& action);

}  // namespace sanki::quaternity
