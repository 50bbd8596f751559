#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "suite/run/results.hpp"

namespace sanki {

/// Whether the list accepts a failure, which is then counted under its entries in `excused`. Otherwise the failure
/// keeps just the wrong parts that rest on no accepted rule.
///
/// A breakdown is accepted by its case's id alone, since nothing shows what it rests on.
bool excuse(const KnownFailures& known, Failure& failure, std::map<std::string, std::size_t>& excused);

/// What passes over the wrong answers to generated cases that the list accepts by rule. The list must outlive it.
SetsAside set_aside_by(const KnownFailures& known, const RuleSystem& system);

/// The entry that accepts this wrong answer to this case, and no other. For a check that asks nothing, it is the id.
std::string entry_for(const Failure& failure);

}  // namespace sanki
