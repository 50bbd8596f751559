#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/quaternity/words.hpp"

namespace sanki::quaternity {

/// In seat order (QBOARD-2). Players and armies share their names, but an army can change hands (QBOARD-3).
enum class Player : std::uint8_t { White, Red, Black, Green };
enum class Army : std::uint8_t { White, Red, Black, Green };

/// QBOARD-4
enum class Status : std::uint8_t { Active, Frozen, Eliminated };

inline constexpr std::array players{Player::White, Player::Red, Player::Black, Player::Green};
inline constexpr std::array armies{Army::White, Army::Red, Army::Black, Army::Green};

constexpr Words<4> words(Player /*tag*/) { return {"white", "red", "black", "green"}; }
constexpr Words<4> words(Army /*tag*/) { return words(Player{}); }
constexpr Words<3> words(Status /*tag*/) { return {"active", "frozen", "eliminated"}; }

constexpr Player namesake(Army army) { return static_cast<Player>(army); }
constexpr Army namesake(Player player) { return static_cast<Army>(player); }

constexpr Player seat_after(Player player, std::size_t seats = 1) {
    return players[(static_cast<std::size_t>(player) + seats) % players.size()];
}

/// One value for each player, or for each army.
template <class Key, class T>
struct Each {
    std::array<T, 4> values{};

    constexpr T& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    constexpr int count(const T& value) const { return static_cast<int>(std::ranges::count(values, value)); }
    friend constexpr bool operator==(const Each&, const Each&) = default;
};

/// Who controls what, who still plays, and whose turn it is. The defaults are those of the opening (QBOARD-6).
struct Seating {
    Each<Army, Player> control{players};
    Each<Player, Status> status{};
    Player turn = Player::White;

    constexpr bool is_active(Player player) const { return status[player] == Status::Active; }
    constexpr int active_players() const { return status.count(Status::Active); }

    /// QTURN-1
    constexpr void advance_turn() {
        for (std::size_t tried = 0; tried < players.size(); ++tried) {
            turn = seat_after(turn);
            if (is_active(turn)) return;
        }
    }

    friend constexpr bool operator==(const Seating&, const Seating&) = default;
};

}  // namespace sanki::quaternity
