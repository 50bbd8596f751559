#pragma once

#include "suite/systems/registration.hpp"

namespace sanki {

Registration nostr_registration();

}  // namespace sanki
