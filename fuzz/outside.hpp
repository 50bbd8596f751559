#pragma once

#include "properties/kernel/generators/session_plan.hpp"

namespace sanki::fuzz {

/// If SANKI_FUZZ_COMMAND is set, the program that it starts must answer every request about the session as the
/// reference does, but for operations that it does not support. The session must be at the required level.
void expect_outside_program_agrees(const SessionCase& built);

}  // namespace sanki::fuzz
