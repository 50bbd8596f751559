#pragma once

#include <filesystem>

#include "suite/run/results.hpp"
#include "suite/support/output.hpp"

namespace sanki {

extern const FileKind saved_cases_file;

/// The examples of a group that are saved, and that the longer reports show.
std::span<const Failure> leading_examples(const FailureGroup& group);

/// A vector's own id; for anything else, one derived from the requests.
std::string saved_id(const Failure& failure);

/// Whether the run found a case that exists nowhere else: a generated one that failed it, or a sequence.
bool has_fresh_counterexample(const RunResults& results);

/// Adds the leading examples to a file of cases, keeping what it holds, and notes the file in the results.
Result<void> save_failures(RunResults& results, const std::filesystem::path& path);

}  // namespace sanki
