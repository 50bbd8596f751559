#pragma once

#include "properties/kernel/generators/position_plan.hpp"
#include "suite/fuzzing/inputs.hpp"

// Mutators only propose inputs, so they may change freely: what a stored input means does not depend on them.
namespace sanki::fuzz {

/// A position from the generators, regular or not, with contents to try in it.
PositionCase draw_position_case(Random& random);

/// Changes, drops or adds a choice, or starts afresh. New choices come from a plan that `draw` makes.
void mutate_plan(Plan& plan, Plan (*draw)(Random&, unsigned size), Random& random);

/// The same for a session, which is seldom left long: one marathon costs as much as hundreds of short games.
void mutate_session_plan(Plan& plan, Random& random);

}  // namespace sanki::fuzz
