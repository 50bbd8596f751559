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

}  // namespace sanki
