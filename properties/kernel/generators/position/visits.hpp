#pragma once

#include "properties/kernel/generators/position/composer.hpp"
#include "properties/kernel/generators/position/setup.hpp"

namespace sanki {

/// Squares, of either side, that a rule about markers looks at or is easily thought to.
enum class Landmark : std::uint8_t {
    SkippedSquare,  ///< Of the double step that has just been played, or that the script opens with.
    Corner,
    RoyalHome,
    BackRank,
    CornerFile,
    SoldierRank,
    Last = SoldierRank,
};

namespace choice {

/// The start gets a piece that has no business with a landmark, and a position's case tries moves from and onto it.
struct Visit {
    static constexpr GameChoice kind = GameChoice::Visit;
    Among<Landmark> landmark{};
    Flag stands_there{};  ///< Otherwise it can go there.
    Bytes<5> seed{};
};

}  // namespace choice

void add_visitor(Composer& composer, const std::vector<Move>& script, const choice::Visit& visit);

/// A few moves and drops that the pieces' geometry allows, be they legal or not.
std::vector<Move> visiting_moves(const Position& position, const choice::Visit& visit);

}  // namespace sanki
