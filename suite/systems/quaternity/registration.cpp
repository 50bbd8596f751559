#include "suite/systems/quaternity/registration.hpp"

#include "properties/quaternity/system.hpp"
#include "suite/systems/quaternity/explanation.hpp"
#include "suite/systems/quaternity/vectors/authoring.hpp"

namespace sanki {

Registration quaternity_registration() {
    return {
        .system = &quaternity_system(),
        .named_vectors = quaternity::named_matches,
        .exemptions = [] { return std::vector<Exemption>{}; },
        .topic_of = [](std::string_view /*family*/, std::string_view /*op*/) { return std::string(quaternity::topic); },
        .explanation = quaternity::match_explanation,
        .second_opinion = {},
    };
}

}  // namespace sanki
