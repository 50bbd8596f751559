#pragma once

#include "properties/kernel/generators/session_plan.hpp"

namespace sanki::fuzz {

/// Tells libFuzzer which states the session reaches: status × pairing × the fate of a Ply × timing mode. Code
/// coverage is complete long before these are.
void count_protocol_states(const SessionCase& built);

}  // namespace sanki::fuzz
