#pragma once

#include <string>

#include "properties/harness/implementation.hpp"
#include "properties/harness/level.hpp"

namespace sanki {

/// A planted fault: an implementation of one rule system that is wrong in one way.
struct Fault {
    std::string name;         ///< In kebab case, unique among all rule systems, and never changed.
    std::string rule;         ///< The id of the rule that it breaks.
    std::string description;  ///< One line, which reads on after "behaves like: ".
    Level level;              ///< The most binding level at which it can show.
    Answerer answer;
    bool needs_length = false;  ///< It cannot show in a handful of events.
};

}  // namespace sanki
