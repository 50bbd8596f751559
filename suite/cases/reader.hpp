#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <set>
#include <vector>

#include "suite/cases/case.hpp"
#include "suite/cases/listing.hpp"
#include "suite/support/result.hpp"

namespace sanki {

/// The longest text of one case. A file may hold any number; a case may nest `max_json_depth` deep.
inline constexpr std::size_t max_case_bytes = std::size_t{64} << 20;

/// Takes each case as soon as it is read, and returns whether to read on.
using CaseSink = std::function<bool(Case&&)>;

/// Reads JSON Lines, `{"format":1,"vectors":[…]}` or an array of cases, however they are spaced, holding one case
/// at a time. A `request` keeps its text but for white space. An error starts with `name` and the line.
Result<void> read_cases(std::istream& input, std::string_view name, const CaseSink& sink);

/// Whether the text is cases one after another, with no array or object around them, so that more can be appended.
bool is_case_lines(std::string_view text);

/// Reads a file, `-` for stdin, or every .json, .jsonl and .ndjson file under a folder in the order of their names.
/// The folder's other files go to `passed_over`, as does a .json file whose one object is no attempt at cases.
/// `is_wanted` spares whole files, where a manifest allows.
Result<void> read_cases(const std::filesystem::path& path, const CaseSink& sink,
                        std::set<std::filesystem::path>* passed_over = nullptr, const OperationFilter& is_wanted = {});

/// The same, all at once.
Result<std::vector<Case>> load_cases(const std::filesystem::path& path);

}  // namespace sanki
