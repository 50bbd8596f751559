#pragma once

#include <cstdint>

#include "properties/harness/dice.hpp"

namespace sanki {

/// The kinds of choice in the plans of positions and sessions. Each has a struct of the same name in `choice`, beside
/// the code that reads it. Stored plans depend on this order and on those fields, so new behaviour is a new kind at the
/// end. A family passes over the kinds that it has no use for.
enum class GameChoice : std::uint8_t {
    // The start (position/setup.hpp, oddities.hpp), wherever these stand in the plan.
    Pairing,
    Motif,
    Put,
    Hold,
    LeadIn,
    Oddity,
    // The terms (session/terms.hpp), wherever these stand.
    Mode,
    Period,
    // The events (session/events.hpp), in order.
    Move,
    Run,
    Rival,
    Flood,
    Stray,
    Invocation,
    Conclusion,
    // The rest, wherever these stand.
    JustStepped,
    Neighbour,
    Study,
    Visit,
    OnlyMove,
    Habit,
    AsSessions,
    // An event again.
    Outsider,
    Last = Outsider,
};

inline constexpr std::uint8_t game_choice_kinds = static_cast<std::uint8_t>(GameChoice::Last) + 1;

constexpr GameChoice kind_of(const Choice& choice) { return static_cast<GameChoice>(choice.kind); }

}  // namespace sanki
