#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "suite/cases/case.hpp"
#include "suite/support/result.hpp"

namespace sanki {

/// The bytes of each file, by its relative path.
using Files = std::map<std::string, std::string>;

/// Everything that a folder of vectors holds: the files of the topics, the rule index, the manifest, and the README,
/// licence and schema that came with the program.
Result<Files> vector_files(std::span<const Case> vectors, std::string_view suite_version);

/// The same, with the runners and the rule pages that came with the program, and SHA256SUMS.
Result<Files> archive_files(std::span<const Case> vectors, std::string_view suite_version);

/// A line that `sha256sum --check` reads.
std::string checksum_line(std::string_view name, std::string_view bytes);

}  // namespace sanki
