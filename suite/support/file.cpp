#include "suite/support/file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace sanki {
namespace {

std::error_code last_system_error() { return {errno, std::generic_category()}; }

auto cannot(std::string_view verb, const std::filesystem::path& path, std::error_code error) {
    return tl::unexpected(fmt::format("cannot {} {}: {}", verb, path.string(), error.message()));
}

std::error_code write_in_place(const std::filesystem::path& path, std::string_view bytes, std::ios::openmode mode) {
    std::ofstream file(path, std::ios::binary | mode);
    file << bytes;
    file.close();
    return file ? std::error_code() : last_system_error();
}

std::error_code write_by_rename(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    // Through a symbolic link, it is the file behind it that is replaced.
    const auto target = std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
    if (!error) std::filesystem::create_directories(target.parent_path(), error);
    if (error) return error;
    const std::filesystem::path draft = fmt::format("{}.{}.tmp", target.string(), getpid());
    error = write_in_place(draft, bytes, std::ios::trunc);
    if (!error) std::filesystem::rename(draft, target, error);
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    return error;
}

}  // namespace

Result<std::ifstream> open_file(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        return cannot("read", path, std::make_error_code(std::errc::is_a_directory));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) return cannot("read", path, last_system_error());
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
    if (file->bad()) return cannot("read", path, last_system_error());
    return bytes;
}

Result<void> write_file(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code ignored;
    const bool in_place = std::filesystem::is_other(path, ignored) || path == "/dev/stdout" || path == "/dev/stderr";
    const auto error = in_place ? write_in_place(path, bytes, std::ios::app) : write_by_rename(path, bytes);
    if (error) return cannot("write", path, error);
    return {};
}

}  // namespace sanki
