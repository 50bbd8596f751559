#pragma once

#include <string_view>

#include "properties/harness/family.hpp"
#include "suite/fuzzing/inputs.hpp"

// The inputs of the `bag` target as plans, so that `sanki check` can judge and shrink them as it does its own.
namespace sanki::fuzz {

/// A planned bag as a plan of the family `signed-games`.
Plan signed_game_plan(const PlanInput& input);

/// Its plans are scripts (bag_input.hpp), seven bytes a choice. They are only ever given, never drawn.
const Family& scripted_bag_family();
Plan plan_of_script(std::string_view script);

}  // namespace sanki::fuzz
