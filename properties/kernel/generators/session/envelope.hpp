#pragma once

#include <array>
#include <cstdint>

#include "properties/harness/fields.hpp"

namespace sanki {

/// An instant that matters, as the game stands. An offset moves it by a second or two.
enum class Mark : std::uint8_t {
    Thought,  ///< A while after the boundary, and in time. Its offset says how long.
    Boundary,
    LastEvent,
    Premove,  ///< A little before the boundary, and not before t₀.
    Deadline,
    PeriodEnd,
    NextPeriodEnd,
    OpponentDeadline,
    LastTiming,  ///< Of the last Ply of the chain, which is not the boundary if that was a premove.
    Start,
    MuchLater,
    Last = MuchLater,
};

/// How an event is attested. In a self-timed session the same attestations are noise.
enum class Stamp : std::uint8_t {
    Plain,
    Misdated,  ///< Its own created_at says something else.
    Missing,
    AlsoLater,
    FirstLater,
    AlsoForeign,
    OnlyForeign,
    AlsoByAuthor,
    Repeated,
    AlsoBeforeStart,
    Last = AlsoBeforeStart,
};

inline constexpr std::array nudges{0, -1, 1, -2, 2, 3};

namespace choice {

/// When an event is published, and how: the last four values of every kind of event.
struct Envelope {
    Among<Mark> at{};
    OneOf<nudges> offset{};  ///< In seconds, but `Thought`, `Premove` and `MuchLater` have lists of their own.
    Among<Stamp> stamp{};
    Byte rank{};  ///< Orders its id.
};

}  // namespace choice
}  // namespace sanki
