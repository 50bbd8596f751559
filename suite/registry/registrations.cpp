#include "suite/quaternity/registration.hpp"
#include "suite/registry/registry.hpp"

namespace sanki {

std::span<const Registration> registrations() {
    static const std::vector<Registration> all{
        // One line a rule system.
        quaternity_registration(),
    };
    return all;
}

}  // namespace sanki
