#pragma once

#include "suite/system/registration.hpp"

namespace sanki {

Registration quaternity_registration();

}  // namespace sanki
