#pragma once

#include <cstdint>
#include <functional>

#include "suite/run/selection.hpp"

namespace sanki {

/// Gives `count` fresh cases with the reference's answers, one at a time, for as long as `sink` returns true.
/// They are the questions of the cases that a run with the same seed draws.
Result<void> generate_cases(Registrations registrations, const Selection& selection, std::uint64_t seed,
                            std::uint64_t count, const std::function<bool(const Case&)>& sink);

}  // namespace sanki
