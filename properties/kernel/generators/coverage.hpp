#pragma once

#include <string>
#include <vector>

#include "properties/kernel/generators/position_plan.hpp"
#include "properties/kernel/generators/primitive_plan.hpp"
#include "properties/kernel/generators/session_plan.hpp"

namespace sanki {

/// Names such as "move/castling/ogi/chess/second". A case's are found from what it is, not from how it was planned.
using Classes = std::vector<std::string>;

Classes classes_of(const PositionCase& built);
Classes classes_of(const SessionCase& built);
Classes classes_of(const PrimitiveCase& built);

// What a default run must reach.
Classes position_classes();
Classes session_classes();
Classes marathon_classes();
Classes primitive_classes();

/// "/ogi/chess/second"
std::string place_name(Pairing pairing, Seat seat);

/// Appends the class for each pairing and seat for which `possible(own variant, opponent's variant)` holds.
void add_everywhere(Classes& classes, const std::string& stem, bool (*possible)(Variant, Variant) = nullptr);

/// Sorted, and each once.
Classes distinct(Classes classes);

}  // namespace sanki
