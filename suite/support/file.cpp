#include "suite/support/file.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace sanki {
namespace {

auto unreadable(const std::filesystem::path& path, int error = errno) {
    return tl::unexpected(fmt::format("cannot read {}: {}", path.string(), std::generic_category().message(error)));
}

}  // namespace

Result<std::ifstream> open_file(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) return unreadable(path, EISDIR);
    std::ifstream file;
    // In the npm package each read waits for another thread. A pipe must not wait for a large buffer to fill.
    if (std::filesystem::is_regular_file(path, ignored)) file.rdbuf()->pubsetbuf(nullptr, std::streamsize{1} << 18);
    file.open(path, std::ios::binary);
    if (!file) return unreadable(path);
    return file;
}

Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    auto file = open_file(path);
    if (!file) return tl::unexpected(file.error());
    std::string bytes;
    std::array<char, std::size_t{1} << 16> block{};
    while (file->read(block.data(), block.size()).gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(file->gcount()));
        if (bytes.size() > max_bytes) {
            return tl::unexpected(fmt::format("{} is longer than the limit of {} bytes", path.string(), max_bytes));
        }
    }
    if (file->bad()) return unreadable(path);
    return bytes;
}

}  // namespace sanki
