#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/position/position.hpp"
#include "engine/session/session.hpp"
#include "properties/kernel/generators/game_choice.hpp"

namespace sanki {

/// A position, and the contents worth trying in it: legal, nearly legal and misspelled.
struct PositionCase {
    Position position;
    std::vector<std::string> contents;
    /// It differs from `position` in one part, so a cache whose key lacks that part confuses the two.
    std::optional<Position> neighbour{};
    /// Short games that reach the position, or one very like it, and try the contents as Plies.
    std::vector<Session> sessions{};
};

/// `Move` and `Run` choices play on from the start, and `Try`, `Habit` and `Visit` add contents to try where they end.
PositionCase build_position(const Plan& plan);

Plan draw_position_plan(Random& random, unsigned size);
Plan draw_odd_position_plan(Random& random, unsigned size);

}  // namespace sanki
