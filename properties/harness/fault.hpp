#pragma once

#include <optional>
#include <span>
#include <string>

#include "properties/harness/implementation.hpp"
#include "properties/harness/level.hpp"

namespace sanki {

/// A fault that is one of many switches in a single implementation, of which a rule system has at most one.
struct FaultSwitch {
    std::size_t number;
    std::string (*answer_with)(std::span<const std::size_t> numbers, std::string_view request);
};

/// A planted fault: an implementation of one rule system that is wrong in one way.
struct Fault {
    std::string name;         ///< In kebab case, unique among all rule systems, and never changed.
    std::string rule;         ///< The id of the rule that it breaks.
    std::string description;  ///< One line, which reads on after "behaves like: ".
    Level level;              ///< The most binding level at which it can show.
    Answerer answer;
    bool needs_length = false;  ///< It cannot show in a handful of events.
    std::optional<FaultSwitch> as_switch{};
};

}  // namespace sanki
