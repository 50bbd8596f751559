#include "suite/kernel/registration.hpp"
#include "suite/quaternity/registration.hpp"
#include "suite/registry/registry.hpp"
#include "suite/wire/registration.hpp"

namespace sanki {

std::span<const Registration> registrations() {
    static const std::vector<Registration> all{
        // One line a rule system.
        kernel_registration(),
        wire_registration(),
        quaternity_registration(),
    };
    return all;
}

}  // namespace sanki
