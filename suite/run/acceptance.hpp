#pragma once

#include <functional>

#include "suite/run/results.hpp"

namespace sanki {

using Rerun = std::function<RunResults(const RunOptions&)>;

/// The list of known failures under which a completed run would pass: each vector that failed it with its wrong answer,
/// the rules that the failures rest on for the generated cases, and what it already listed and did not disprove. One
/// wrong answer hides the next in a case, so the generated cases are run again, with the list so far, until none is
/// left.
Result<KnownFailures> accept_failures(const RunResults& results, const Rerun& rerun);

}  // namespace sanki
