#pragma once

#include "properties/kernel/generators/game_choice.hpp"
#include "properties/kernel/generators/position/motifs.hpp"

namespace sanki {

/// A short game on a nearly empty board, all of which is scripted.
enum class Study : std::uint8_t {
    FuFromBackRank,  ///< It is dropped there, steps up, and may not double-step. The mover plays ōgi.
    HandsReordered,  ///< A position recurs with its hand taken in another order. Both play ōgi.
    RooksSwapped,    ///< A position recurs with two like pieces on each other's squares.
    PerpetualCheck,
    Last = PerpetualCheck,
};

namespace choice {

/// A composed start, unless the plan has a `Motif`.
struct Study {
    static constexpr GameChoice kind = GameChoice::Study;
    Among<sanki::Study> study{};
    Byte twist{};
};

}  // namespace choice

Script compose_study(Composer& composer, const choice::Study& chosen);

}  // namespace sanki
