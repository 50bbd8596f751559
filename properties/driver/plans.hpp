#pragma once

#include <rapidcheck/Gen.h>

#include <iosfwd>

#include "properties/harness/family.hpp"

namespace sanki {

/// A family's plans at RapidCheck's size. The family must outlive the generator.
rc::Gen<Plan> plans(const Family& family);

/// A plan that shrinks by dropping runs of choices, the longest first, and then by lowering values.
rc::Shrinkable<Plan> shrinkable_plan(Plan plan);

/// How RapidCheck shows a choice.
std::ostream& operator<<(std::ostream& out, const Choice& choice);

}  // namespace sanki
