#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "suite/support/result.hpp"

namespace sanki {

/// Whether the cases of an operation are wanted. If it is empty, all are.
using OperationFilter = std::function<bool(const std::string& op)>;

/// What lies under a folder, at any depth and through links, in the order of the names.
struct FolderListing {
    std::vector<std::filesystem::path> case_files{};  ///< Those whose names say that they may hold cases.
    std::vector<std::filesystem::path> others{};
};

/// The manifest of a release of vectors, the files beside the topics that it lists, and the topics that by its account
/// have no wanted operation are in neither list. A compressed file of cases is an error, as is a topic that a manifest
/// lists and the folder lacks.
Result<FolderListing> list_case_folder(const std::filesystem::path& folder, const OperationFilter& is_wanted);

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

}  // namespace sanki
