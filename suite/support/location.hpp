#pragma once

#include <filesystem>
#include <string_view>

#include "suite/support/result.hpp"

namespace sanki {

/// Finds share/sanki/`name` ("vectors", "rules", "runners" or "sanki.wasm") beside the running program or up to two
/// folders above it.
Result<std::filesystem::path> find_data(std::string_view name);

}  // namespace sanki
