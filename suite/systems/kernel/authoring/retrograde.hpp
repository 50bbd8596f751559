#pragma once

#include <optional>
#include <vector>

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"

// A session starts with `first` to move and does not classify its start, so a position is often played up to.
// Released requests hold what these functions find: their order of search must not change.
namespace sanki::authoring {

struct Approach {
    Position start;
    std::vector<Move> moves;
};

/// A regular position with `first` to move, and the one or two quiet moves that lead from it to `target`.
std::optional<Approach> approach_to(const Position& target);

/// The position and then, in turn, each that adds a piece of the waiting side and changes no legal move but the drops
/// on its square. It gives that side a move to have made, and keeps sparse material from being dead.
std::vector<Position> with_ballast(const Position& position);

}  // namespace sanki::authoring
