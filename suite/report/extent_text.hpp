#pragma once

#include <string>

#include "suite/run/results.hpp"

namespace sanki {

/// What a run covered of Sanki's operations and pairings, and what it left out.
struct ExtentSplit {
    Extent covered;
    Extent missed;
};

ExtentSplit split_extent(const RunResults& results);

/// "covers only 1 of 15 operations (elapsed) and none of the 9 pairings". Empty unless the run passed, and on less than
/// the whole of Sanki.
std::string limits_of_pass(const RunResults& results);

}  // namespace sanki
