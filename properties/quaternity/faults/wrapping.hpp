#pragma once

#include <optional>
#include <string_view>

#include "engine/quaternity/operation.hpp"
#include "properties/harness/fault.hpp"
#include "properties/harness/json.hpp"

/// The parts from which faults are wrapped round the engine, which itself has no switches.
namespace sanki::quaternity {

/// As `play` returns it: nothing if the action is applied.
using Ruling = std::optional<Refusal>;
using Answer = tl::expected<std::string, abi::Error>;

/// A fault that answers the operation in its own way. Its name gets the system's in front.
Fault fault_in_answer(std::string_view name, std::string_view rule, std::string_view description,
                      Answer (*answer)(const Json& request), Level level = Level::Required);

/// The engine's answer, but with other ways to play an action and to tell the end.
Answer answer_with(const Json& request, Ruling (*play)(Match&, const Action&), Snapshot (*tell)(const Match&));

template <Ruling (*Play)(Match&, const Action&), Snapshot (*Tell)(const Match&) = snapshot_of>
Fault fault_in_play(std::string_view name, std::string_view rule, std::string_view description) {
    return fault_in_answer(name, rule, description,
                           [](const Json& request) { return answer_with(request, Play, Tell); });
}

/// Makes a position the next state, as an applied move, pass or freeze does.
Ruling enter(Match& match, const Position& position);

/// Advances the turn in the position, and enters it unless that is vetoed.
Ruling advance_into(Match& match, Position position);

/// Ends a move that has been made on the board of `moved`.
Ruling finish_move(Match& match, Position moved);

/// The position after the action, not yet settled, if the action is a basic move in a match that is not over.
std::optional<Position> after_basic_move(const Match& match, const Action& action);

}  // namespace sanki::quaternity
