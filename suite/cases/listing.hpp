#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "suite/support/result.hpp"

namespace sanki {

/// What lies under a folder, at any depth and through links, in the order of the names.
struct FolderListing {
    std::vector<std::filesystem::path> case_files{};  ///< Those whose names say that they may hold cases.
    std::vector<std::filesystem::path> others{};
};

/// The manifest of a release of vectors, and the files beside the topics that it lists, are in neither list. A
/// compressed file of cases is an error, as is a topic that a manifest lists and the folder lacks.
Result<FolderListing> list_case_folder(const std::filesystem::path& folder);

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

}  // namespace sanki
