#pragma once

#include "engine/position/position.hpp"
#include "properties/kernel/generators/game_choice.hpp"

namespace sanki {

/// A way to leave reachable play (ODD-1 to ODD-16).
enum class Oddity : std::uint8_t {
    AnyPiece,
    AnyTokenInHand,
    Remark,
    Reletter,
    FootSoldierAnywhere,
    NoRoyal,
    Dethrone,
    SecondRoyal,
    OtherTurn,
    FullHouse,
    VictimAnywhere,
    Last = VictimAnywhere,
};

/// The position stays one that FEEN can spell.
void make_odd(Position& position, const Choice& choice);

}  // namespace sanki
