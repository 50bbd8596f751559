#include "suite/cases/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>
#include <set>

#include "properties/harness/json.hpp"
#include "suite/support/file.hpp"

namespace sanki {
namespace {

namespace fs = std::filesystem;

bool has_case_extension(const fs::path& path) {
    const std::string extension = extension_of(path);
    return extension == ".json" || extension == ".jsonl" || extension == ".ndjson";
}

bool is_compressed_case_file(const fs::path& path) {
    const std::set<std::string> compressed{".gz", ".xz", ".zst", ".bz2", ".zip"};
    return compressed.contains(extension_of(path)) && has_case_extension(path.stem());
}

/// The files of a release of the vectors that hold none, or none that is wanted.
Result<std::set<fs::path>> companions_in(const fs::path& folder, const OperationFilter& is_wanted) {
    const fs::path path = folder / "manifest.json";
    std::set<fs::path> companions;
    if (!fs::is_regular_file(path)) return companions;
    const Json manifest = parse_json(read_file(path).value_or(""));
    if (!manifest.contains("suite_version") || !manifest.contains("files")) return companions;
    companions.insert(path);
    for (const auto& [name, file] : manifest["files"].items()) {
        const bool has_cases = file.contains("topic");
        if (has_cases && !fs::exists(folder / name))
            return tl::unexpected(fmt::format("{} lists {}, which is missing", path.string(), name));
        const bool is_unwanted = is_wanted && file.contains("operations") &&
                                 std::ranges::none_of(file["operations"].get<std::vector<std::string>>(), is_wanted);
        if (!has_cases || is_unwanted) companions.insert(folder / name);
    }
    return companions;
}

Result<void> add_folder(const fs::path& folder, const OperationFilter& is_wanted, FolderListing& listing,
                        std::set<fs::path>& visited) {
    if (!visited.insert(fs::canonical(folder)).second) return {};
    const auto companions = companions_in(folder, is_wanted);
    if (!companions) return tl::unexpected(companions.error());
    for (const fs::path& path : std::set<fs::path>(fs::directory_iterator(folder), {})) {
        if (std::error_code broken_link; fs::is_directory(path, broken_link)) {
            if (auto added = add_folder(path, is_wanted, listing, visited); !added) return added;
        } else if (is_compressed_case_file(path)) {
            return tl::unexpected(path.string() + " is compressed: unpack it, or pipe it to --vectors -");
        } else if (!companions->contains(path)) {
            (has_case_extension(path) ? listing.case_files : listing.others).push_back(path);
        }
    }
    return {};
}

}  // namespace

Result<FolderListing> list_case_folder(const fs::path& folder, const OperationFilter& is_wanted) try {
    FolderListing listing;
    std::set<fs::path> visited;
    return add_folder(folder, is_wanted, listing, visited).map([&] { return std::move(listing); });
} catch (const fs::filesystem_error& error) {
    return tl::unexpected(fmt::format("cannot read {}: {}", error.path1().string(), error.code().message()));
}

std::string extension_of(const fs::path& path) {
    std::string extension = path.extension();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension;
}

}  // namespace sanki
