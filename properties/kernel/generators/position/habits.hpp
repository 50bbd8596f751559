#pragma once

#include <string>

#include "properties/kernel/generators/game_choice.hpp"
#include "properties/kernel/generators/position/traits.hpp"

namespace sanki {

/// How another notation or a popular library writes a move. Sanki reads few of these as that move.
enum class Habit : std::uint8_t {
    RoyalTakesRook,
    ActorAsInitial,
    ActorCapitalised,
    ActorInCapitals,
    ActorLeftOut,
    ActorAsFlag,
    ActorAsTokin,
    ActorWithSpace,
    SourceAsHand,
    SourceInCapitals,
    SquaresAsNumbers,
    Uci,
    CastlingAsText,
    Last = CastlingAsText,
};

namespace choice {

/// A content to try: a legal move, written by habit.
struct Habit {
    static constexpr GameChoice kind = GameChoice::Habit;
    Among<sanki::Habit> habit{};
    Among<Trait> aim{};
    Byte pick{};
};

}  // namespace choice

/// A habit that bears on that kind of move.
choice::Habit draw_habit(Random& random, Trait aim);

std::string spell_by_habit(Move move, Habit habit);

}  // namespace sanki
