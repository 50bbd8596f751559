#include "suite/systems/kernel/registration.hpp"
#include "suite/systems/nostr/registration.hpp"
#include "suite/systems/quaternity/registration.hpp"
#include "suite/systems/registry.hpp"

namespace sanki {

std::span<const Registration> registrations() {
    static const std::vector<Registration> all{
        // One line a rule system.
        kernel_registration(),
        nostr_registration(),
        quaternity_registration(),
    };
    return all;
}

}  // namespace sanki
