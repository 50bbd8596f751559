#pragma once

#include "suite/system/registration.hpp"

namespace sanki {

Registration wire_registration();

}  // namespace sanki
