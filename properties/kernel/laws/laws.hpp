#pragma once

#include <vector>

#include "properties/harness/family.hpp"
#include "properties/kernel/generators/position_plan.hpp"
#include "properties/kernel/generators/primitive_plan.hpp"
#include "properties/kernel/generators/session_plan.hpp"

namespace sanki {

/// A scenario that holds one kind of case, which is all that a law sees of it.
template <class Case>
struct ScenarioOf : Scenario {
    explicit ScenarioOf(Case case_built) : built(std::move(case_built)) {}

    Case built;
};

/// Adapts a plain function from an implementation and a case.
template <class Case>
std::function<Finding(Probe&, const Scenario&)> about(Finding (*law)(Probe&, const Case&)) {
    return [law](Probe& probe, const Scenario& scenario) {
        return law(probe, static_cast<const ScenarioOf<Case>&>(scenario).built);
    };
}

// Over a `PositionCase` that is regular.
std::vector<Law> position_laws();

// Over a `SessionCase` whose start is regular.
std::vector<Law> invariance_laws();
std::vector<Law> chain_laws();
std::vector<Law> verdict_laws();
std::vector<Law> conclusion_laws();

// Over a `PrimitiveCase`.
std::vector<Law> primitive_laws();

}  // namespace sanki
