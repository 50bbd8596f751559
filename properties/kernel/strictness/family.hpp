#pragma once

#include "properties/harness/family.hpp"

namespace sanki {

/// Small valid requests for all thirteen operations, each made wrong or unusual in a few ways, one at a time and
/// then together. Cases are at level `abi`, except those for MODEL-2 alone (`required`) and ABI-14 (`advisory`).
Family strictness_family();

}  // namespace sanki
