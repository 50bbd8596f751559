#pragma once

#include <filesystem>

#include "suite/run/results.hpp"

namespace sanki {

/// The examples of a group that are saved, and that the longer reports show.
std::span<const Failure> leading_examples(const FailureGroup& group);

/// A vector's own id; for anything else, one derived from the request.
std::string saved_id(const Failure& failure);

/// Whether a generated case failed the run, which leaves a request that exists nowhere else.
bool has_fresh_counterexample(const RunResults& results);

/// Adds the leading examples to a file of cases, keeping what it holds, and notes the file in the results.
Result<void> save_failures(RunResults& results, const std::filesystem::path& path);

}  // namespace sanki
