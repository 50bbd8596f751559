#pragma once

#include <functional>

#include "suite/run/results.hpp"

namespace sanki {

using Rerun = std::function<RunResults(const RunOptions&)>;

/// The list of known failures under which a completed run would pass: the vectors that failed it, the rules of its
/// generated failures, and what it already listed and did not disprove. Only the smallest generated failures were
/// shrunk, so those cases are run again, with the list so far, until none is left.
Result<KnownFailures> accept_failures(const RunResults& results, const Rerun& rerun);

}  // namespace sanki
