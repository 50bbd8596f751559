#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "suite/support/result.hpp"

namespace sanki {

Result<std::ifstream> open_file(const std::filesystem::path& path);

/// The bytes of a file, which is refused as soon as it proves longer than `max_bytes`.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes = std::size_t{64} << 20);

/// Replaces a file by rename, so that a failure leaves the old one whole, and makes any missing folders.
/// A device or a pipe, such as /dev/stdout, is written to in place.
Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace sanki
