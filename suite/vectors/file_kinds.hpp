#pragma once

#include <string>
#include <string_view>

#include "suite/support/output.hpp"

namespace sanki {

/// What a file of the vectors' folder may replace: that file as any release writes it. `bytes` is this release's.
FileKind kind_of_vector_file(const std::string& name, std::string_view bytes);

extern const FileKind archive_file;
/// The one line beside an archive.
extern const FileKind checksum_file;

}  // namespace sanki
