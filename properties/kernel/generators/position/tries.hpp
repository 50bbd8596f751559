#pragma once

#include "properties/kernel/generators/position/near_misses.hpp"
#include "properties/kernel/generators/position/traits.hpp"
#include "properties/kernel/generators/session/events.hpp"

namespace sanki {

/// What a tried move is like: a `NearMiss` if its content is one, and else a `Trait`.
struct Aim {
    Byte stored{};

    constexpr Aim() = default;
    constexpr Aim(Trait trait) : stored(static_cast<std::uint8_t>(trait)) {}
    constexpr Aim(NearMiss family) : stored(static_cast<std::uint8_t>(family)) {}
    constexpr Aim(Byte any) : stored(any) {}
    constexpr Trait trait() const { return Among<Trait>(stored); }
    constexpr NearMiss near_miss() const { return Among<NearMiss>(stored); }
};

/// How a second position, on the same board, differs.
enum class Difference : std::uint8_t { EmptyHands, OtherTurn, NoMarkers, Last = NoMarkers };

namespace choice {

/// A `Rival` as the plan of a position reads it: a content to try.
struct Try {
    static constexpr GameChoice kind = GameChoice::Rival;
    Among<RivalContent> content{};
    Byte pick{};
    Dress dress{};  ///< Of a misspelled move, the whole byte is the misspelling.
    Aim aim{};
    Bytes<2> unused{};
    Byte finer_pick{};
};

struct Neighbour {
    static constexpr GameChoice kind = GameChoice::Neighbour;
    Among<Difference> difference{};
};

}  // namespace choice
}  // namespace sanki
