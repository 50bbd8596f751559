#pragma once

#include "properties/kernel/generators/coverage.hpp"

namespace sanki {

/// Appends the classes of one charge.
void add_charge_classes(const TimeControl& control, const Clock& clock, Seconds spent, Classes& classes);

/// All that it can append for a clock that play reaches.
Classes charge_classes();

}  // namespace sanki
