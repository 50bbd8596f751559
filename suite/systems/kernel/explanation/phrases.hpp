#pragma once

#include <string>

#include "engine/position/move.hpp"
#include "engine/session/session.hpp"

/// How explanations write the values of a session.
namespace sanki::phrases {

/// "it has no timing yet (TIME-5)"
std::string of(Reason reason);
/// "e2-e4", "a7-a8=queen" or "fu*e5".
std::string of(Move move);
/// Both ends of the id, since ids that race often share their start.
std::string of(const EventId& id);
/// "timeout 100/0"
std::string of(const Claim& claim);
/// "60 s + 10 s for 3 Plies, then 900 s"
std::string of(const TimeControl& control);
/// "293 s", with the period and the count where the time control makes them matter.
std::string of(const Clock& clock, const TimeControl& control);

/// The move if the content is one as MOVE-4 spells it, and otherwise the start of its text, in quotes.
std::string of_content(std::string_view content);
/// "1 Ply", "2 Plies"
std::string of_plies(std::int64_t count);

}  // namespace sanki::phrases
