#include "suite/systems/kernel/registration.hpp"

#include "properties/kernel/model/model.hpp"
#include "properties/kernel/system.hpp"
#include "suite/systems/kernel/exemptions.hpp"
#include "suite/systems/kernel/explanation/request.hpp"
#include "suite/systems/kernel/features.hpp"
#include "suite/systems/kernel/named_vectors.hpp"
#include "suite/systems/kernel/setting.hpp"

namespace sanki {
namespace {

std::string kernel_topic(std::string_view family, std::string_view op) {
    if (family == "strictness") return "strictness";
    if (op == "legal_moves" || op == "apply" || op == "classify") return "positions";
    if (op == "select") return "selection";
    if (op == "clock" || op == "elapsed" || op == "charges") return "clocks";
    if (op == "natural_state") return "natural-state";
    if (op == "verdict_at") return "verdicts";
    if (op == "check" || op == "select_conclusion") return "conclusions";
    return "rule-system";
}

}  // namespace

Registration kernel_registration() {
    return {.system = &kernel_system(),
            .named_vectors = kernel_named_vectors,
            .exemptions = kernel_exemptions,
            .topic_of = kernel_topic,
            .explanation = kernel_explanation,
            .second_opinion = model::answer,
            .settings_of = kernel_settings,
            .features_of = kernel_features};
}

}  // namespace sanki
