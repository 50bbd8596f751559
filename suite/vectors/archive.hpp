#pragma once

#include <string>
#include <string_view>

#include "suite/vectors/folder.hpp"

namespace sanki {

/// A .tar.gz of the files under one folder. It holds no date, owner or path of the machine, so the same files give
/// the same bytes. Each path must be shorter than 100 bytes.
std::string to_archive(std::string_view folder, const Files& files);

}  // namespace sanki
