#pragma once

#include "suite/systems/registration.hpp"

namespace sanki {

Registration quaternity_registration();

}  // namespace sanki
