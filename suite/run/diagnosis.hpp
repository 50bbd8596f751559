#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "suite/run/results.hpp"
#include "suite/run/spectrum.hpp"

namespace sanki {

/// Sorts failures into one group for each bug, under the rule that they share and that passing cases lack. Those that
/// fail the run come first, and among them those that a real game can reach.
std::vector<FailureGroup> diagnose(std::vector<Failure> failures, const Spectrum& spectrum);

/// The entries that would set aside the generated cases of those bugs that fail the run, on any seed.
std::set<std::string, std::less<>> rules_to_accept(std::span<const Failure> failures, const Spectrum& spectrum);

/// The shrunk first, then the nearest to real play, then the smallest.
void sort_examples(FailureGroup& group);

}  // namespace sanki
