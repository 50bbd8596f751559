#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "engine/position/seat.hpp"

namespace sanki {

/// In the order in which ODD-11 compares prefixes.
enum class Prefix : std::uint8_t { Minus, None, Plus };

/// A piece with its markers (FEEN-4). The default value is the absence of one, and tests false.
class Token {
  public:
    constexpr Token() = default;
    /// `letter` is from 'A' to 'Z' for either side.
    constexpr Token(char letter, Seat side, Prefix prefix = Prefix::None, bool royal = false, bool derived = false)
        : bits_(static_cast<std::uint16_t>((letter - '@') << 5 | static_cast<int>(side) << 4 |
                                           static_cast<int>(prefix) << 2 | int{royal} << 1 | int{derived})) {}

    constexpr explicit operator bool() const { return bits_ != 0; }
    constexpr char letter() const { return static_cast<char>('@' + (bits_ >> 5)); }
    constexpr Seat side() const { return static_cast<Seat>(bits_ >> 4 & 1); }
    constexpr Prefix prefix() const { return static_cast<Prefix>(bits_ >> 2 & 3); }
    constexpr bool royal() const { return (bits_ & 2) != 0; }
    constexpr bool derived() const { return (bits_ & 1) != 0; }

    constexpr Token with(Prefix prefix) const { return {letter(), side(), prefix, royal(), derived()}; }
    constexpr Token with(Seat side) const { return {letter(), side, prefix(), royal(), derived()}; }
    /// What promotion or demotion to `letter` leaves of the piece (PROMO-5, ODD-9).
    constexpr Token turned_into(char letter) const { return {letter, side(), Prefix::None, false, derived()}; }

    /// Tokens of one letter and side compare as ODD-11 asks.
    friend constexpr auto operator<=>(Token, Token) = default;

  private:
    std::uint16_t bits_ = 0;
};

/// An upper-case letter as a side writes it (BOARD-2).
constexpr char letter_in_case(char letter, Seat side) {
    return side == Seat::First ? letter : static_cast<char>(letter - 'A' + 'a');
}

/// The token as FEEN spells it.
std::string name(Token token);

}  // namespace sanki
