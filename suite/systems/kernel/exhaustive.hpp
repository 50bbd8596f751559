#pragma once

#include <functional>

#include "suite/cases/case.hpp"
#include "suite/systems/kernel/small_sessions.hpp"

namespace sanki {

/// Every question about every small session, with the reference's response: the natural state and both verdicts at
/// each cutoff, the check of each Conclusion, and the canonical one of each choice of them. An id starts with
/// `exhaustive/` and stands for the same request in every scope. `take` returns whether to go on. If `wants_id` is
/// given, no time is spent on the other cases.
void for_each_exhaustive_case(const SmallScope& scope, Pairing pairing, const std::function<bool(Case&&)>& take,
                              const std::function<bool(const std::string&)>& wants_id = {});

}  // namespace sanki
