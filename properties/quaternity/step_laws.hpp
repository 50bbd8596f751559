#pragma once

#include <span>
#include <string_view>

#include "engine/quaternity/action.hpp"
#include "engine/quaternity/report.hpp"
#include "properties/harness/family.hpp"
#include "properties/quaternity/trace.hpp"

namespace sanki::quaternity {

/// One action, as an implementation tells it.
struct Transition {
    Snapshot before;
    Action action;
    Result result;
    Snapshot after;

    bool applied() const { return result == Result::Applied; }
};

/// An invariant of every transition.
struct StepLaw {
    std::string_view id;
    std::string_view statement;
    std::string_view rules;  ///< Separated by spaces.
    Finding (*check)(const Transition& transition);
    /// Whether a step is worth the two requests that it takes to see it.
    bool (*is_telling)(const Step& step);
};

std::span<const StepLaw> step_laws();

}  // namespace sanki::quaternity
