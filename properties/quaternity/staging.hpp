#pragma once

#include "engine/quaternity/request.hpp"
#include "properties/quaternity/plan.hpp"

namespace sanki::quaternity {

/// The start that a plan describes, and its scene's cues as the actions. The start is invalid only if it is
/// stuck, or if the plan spoils it.
Request stage(const Plan& plan);

}  // namespace sanki::quaternity
