#pragma once

#include <rapidcheck/Gen.h>

#include <iosfwd>

#include "properties/harness/family.hpp"

namespace sanki {

/// The plans that a family's `draw` gives, at RapidCheck's size.
rc::Gen<Plan> plans(Plan (*draw)(Random&, unsigned size));

/// A plan that shrinks by dropping runs of choices, the longest first, and then by lowering values.
rc::Shrinkable<Plan> shrinkable_plan(Plan plan);

/// How RapidCheck shows a choice.
std::ostream& operator<<(std::ostream& out, const Choice& choice);

}  // namespace sanki
