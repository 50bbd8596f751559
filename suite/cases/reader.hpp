#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <vector>

#include "suite/cases/case.hpp"
#include "suite/support/result.hpp"

namespace sanki {

/// The longest text of one case. A file may hold any number; a case may nest `max_json_depth` deep.
inline constexpr std::size_t max_case_bytes = std::size_t{64} << 20;

/// Takes each case as soon as it is read, and returns whether to read on.
using CaseSink = std::function<bool(Case&&)>;

/// Reads JSON Lines, `{"format":1,"vectors":[…]}` or an array of cases, however they are spaced, holding one case
/// at a time. A `request` keeps its text but for white space. An error starts with `name` and the line.
Result<void> read_cases(std::istream& input, std::string_view name, const CaseSink& sink);

/// Reads a file, `-` for stdin, or every .json and .jsonl file under a folder in the order of their names.
/// In a folder, a file that is no attempt at cases, such as a manifest or a schema, is passed over.
Result<void> read_cases(const std::filesystem::path& path, const CaseSink& sink);

/// The same, all at once.
Result<std::vector<Case>> load_cases(const std::filesystem::path& path);

}  // namespace sanki
