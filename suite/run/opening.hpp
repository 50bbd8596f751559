#pragma once

#include "suite/process/wasm_module.hpp"
#include "suite/run/run_state.hpp"

namespace sanki {

/// Checks a module's shape and buffer protocol, then the extreme session. Ends the run if it cannot be asked.
void check_module(WasmModule& module, const Registration& kernel, RunState& state);

/// Settles which of the chosen operations are supported, and gives what may be asked from then on.
Scope settle_support(Implementation& subject, Registrations registrations, RunState& state);

}  // namespace sanki
