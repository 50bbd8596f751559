#pragma once

#include <vector>

#include "engine/session/session.hpp"
#include "properties/kernel/generators/game_choice.hpp"

namespace sanki {

inline constexpr std::uint8_t session_choice_kinds = game_choice_kinds;

/// A signable session keeps to what can be signed and published: an initial position (GS-8), contents that pass
/// PLY-6, and a t₀ that leaves room for the events that found it.
enum class Publishing : std::uint8_t { Anything, Signable };

/// VERDICT-1
struct Invocation {
    Seat invoker;
    Instant cutoff;
    bool asks_state;  ///< Whether the natural state at this cutoff is worth a request of its own.
};

struct SessionCase {
    Session session;
    std::vector<Conclusion> conclusions;
    /// Those that the plan chose, in its order.
    std::vector<Invocation> invocations;
    /// The latest timing of any Ply, or t₀.
    Instant horizon;
};

/// Every plan gives a valid session.
SessionCase build_session(const Plan& plan, Publishing publishing = Publishing::Anything);

/// A short game with races, cutoffs and Conclusions. `size` is from 0 to 100.
Plan draw_session_plan(Random& random, unsigned size);

/// The same, always with a race of Plies.
Plan draw_ply_race_plan(Random& random, unsigned size);

/// The same, always with a race of Conclusions.
Plan draw_conclusion_plan(Random& random, unsigned size);

/// The same, from an irregular position.
Plan draw_odd_session_plan(Random& random, unsigned size);

/// A game that goes to the move limit or the move cap, often with a second ending on the same Ply.
Plan draw_marathon_plan(Random& random, unsigned size);

}  // namespace sanki
