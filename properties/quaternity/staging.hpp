#pragma once

#include "engine/quaternity/request.hpp"
#include "properties/quaternity/choices.hpp"

namespace sanki::quaternity {

/// The start that a plan describes, and its scene's cues as the actions. The start is invalid only if it is
/// stuck.
Request stage(const Plan& plan);

/// Breaks one condition of QJSON-6, or comes close to it.
Setup spoiled(Setup setup, choices::Spoil choice);

}  // namespace sanki::quaternity
