#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sanki {

/// A side of the board, and the seat of the player who has it (BOARD-2).
enum class Seat : std::uint8_t { First, Second };

inline constexpr std::array seats{Seat::First, Seat::Second};

constexpr Seat opponent(Seat seat) { return seat == Seat::First ? Seat::Second : Seat::First; }
constexpr std::string_view name(Seat seat) { return seat == Seat::First ? "first" : "second"; }

/// One value for each seat.
template <class T>
struct BySeat {
    std::array<T, 2> values{};

    constexpr T& operator[](Seat seat) { return values[static_cast<std::size_t>(seat)]; }
    constexpr const T& operator[](Seat seat) const { return values[static_cast<std::size_t>(seat)]; }
    friend constexpr bool operator==(const BySeat&, const BySeat&) = default;
};

}  // namespace sanki
