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

namespace choice {

struct Oddity {
    static constexpr GameChoice kind = GameChoice::Oddity;
    Among<sanki::Oddity> oddity{};
    Byte side{};
    Byte letter{};
    Byte square{};
    Byte marks{};
    Bytes<2> seed{};
};

}  // namespace choice

/// The position stays one that FEEN can spell.
void make_odd(Position& position, const choice::Oddity& choice);

}  // namespace sanki
