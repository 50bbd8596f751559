#pragma once

#include <string_view>

#include "properties/harness/plan.hpp"

// Fuzzing someone else's program. The target searches by the reference's coverage and passes each input on to
// `sanki check --fuzzed`, which asks the program, judges, shrinks and reports.
namespace sanki::fuzz {

/// If SANKI_FUZZ_FEED is set, writes the input to stdout. The process ends, with status 0, once nobody reads that.
void feed(std::string_view target, std::string_view input);

/// Whether the plan of a session is in one of the pairings of SANKI_FUZZ_PAIRINGS, globs with commas between, if any.
bool is_in_wanted_pairing(const Plan& plan);

}  // namespace sanki::fuzz
