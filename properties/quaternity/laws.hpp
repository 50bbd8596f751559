#pragma once

#include <vector>

#include "properties/harness/family.hpp"

namespace sanki::quaternity {

/// The laws of a `MatchScenario`: each `StepLaw`, and those that compare whole matches.
std::vector<Law> match_laws();

}  // namespace sanki::quaternity
