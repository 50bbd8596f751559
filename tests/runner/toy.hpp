#pragma once

#include <filesystem>
#include <string>

#include "suite/run/run.hpp"

// Two rule systems that have nothing to do with Sanki, which shows that the runner needs nothing of it.
// "tally" has `sum` (TOY-1) and `largest` (TOY-2) of a list of numbers; "mirror" has `reflect`.
namespace sanki::toy {

Registrations systems();

/// An implementation with the named faults; with none, a right one.
Answerer with_faults(const std::vector<std::string>& names = {});
/// One that answers `unsupported_op` to an operation.
Answerer without(const std::string& op);

std::string request(const std::string& op, const std::vector<int>& numbers);
/// A line of a file of cases, with the right response.
std::string vector_line(const std::string& id, const std::string& request, Level level = Level::Required);

RunResults run(const Answerer& answer, const RunOptions& options);

}  // namespace sanki::toy
