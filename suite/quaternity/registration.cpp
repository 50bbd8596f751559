#include "suite/quaternity/registration.hpp"

#include "properties/quaternity/system.hpp"
#include "suite/quaternity/exhibit.hpp"
#include "suite/quaternity/vectors/authoring.hpp"

namespace sanki {

Registration quaternity_registration() {
    return {
        .system = &quaternity_system(),
        .named_vectors = quaternity::named_matches,
        .exemptions = [] { return std::vector<Exemption>{}; },
        .topic_of = [](std::string_view /*family*/, std::string_view /*op*/) { return std::string(quaternity::topic); },
        .exhibit = quaternity::match_exhibit,
        .second_opinion = {},
    };
}

}  // namespace sanki
