#include "properties/quaternity/system.hpp"

#include "engine/quaternity/operation.hpp"
#include "properties/quaternity/coverage.hpp"
#include "properties/quaternity/faults/faults.hpp"
#include "properties/quaternity/laws.hpp"
#include "properties/quaternity/plan.hpp"
#include "properties/quaternity/record/record.hpp"
#include "properties/quaternity/scenario.hpp"
#include "properties/quaternity/simplify.hpp"

namespace sanki {

const RuleSystem& quaternity_system() {
    using namespace quaternity;
    static const RuleSystem system{
        .name = "quaternity",
        .operations = {{std::string(operation_name), encode_request({})}},
        .extensions = {match_operation},
        .families = {{
            .name = "quaternity",
            .share = 6,
            .kinds = match_choice_kinds,
            .draw = draw_match_plan,
            .build = [](const Plan& plan) -> std::unique_ptr<Scenario> {
                return std::make_unique<MatchScenario>(plan);
            },
            .laws = match_laws(),
            .laws_per_case = 4,
            .classes = match_classes(),
            .opening_boost = 3,
        }},
        .faults = match_faults(),
        .simplify = simplify_match,
        .retrace = retrace_match,
        .moves_member = "actions",
    };
    return system;
}

}  // namespace sanki
