#include "suite/kernel/registration.hpp"

#include "properties/kernel/system.hpp"
#include "properties/model/model.hpp"
#include "suite/exhibit/kernel.hpp"
#include "suite/kernel/exemptions.hpp"
#include "suite/kernel/features.hpp"
#include "suite/kernel/named_vectors.hpp"
#include "suite/kernel/setting.hpp"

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
            .exhibit = kernel_exhibit,
            .second_opinion = model::answer,
            .settings_of = kernel_settings,
            .features_of = kernel_features};
}

}  // namespace sanki
