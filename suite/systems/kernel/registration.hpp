#pragma once

#include "suite/systems/registration.hpp"

namespace sanki {

/// The thirteen operations of abi.md.
Registration kernel_registration();

}  // namespace sanki
