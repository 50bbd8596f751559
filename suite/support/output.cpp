#include "suite/support/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <system_error>
#include <tuple>

#include "suite/support/platform.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_bytes_recognised = std::size_t{64} << 20;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

auto unwritable(const fs::path& path, int error = errno) {
    return tl::unexpected(fmt::format("cannot write {}: {}", path == "-" ? "to stdout" : path.string(),
                                      std::generic_category().message(error)));
}

bool is_open_as(const fs::path& path, int descriptor) {
    struct stat named{};
    struct stat opened{};
    return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 && named.st_dev == opened.st_dev &&
           named.st_ino == opened.st_ino;
}

bool put(std::FILE* file, std::string_view bytes) {
    return (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size()) &&
           std::fflush(file) == 0;
}

Result<void> write_stream(const fs::path& path, std::string_view bytes) {
    if (is_stdout(path) || is_open_as(path, STDERR_FILENO)) {
        std::ostream& stream = is_stdout(path) ? std::cout : std::cerr;
        if (!(stream << bytes).flush()) return unwritable(path);
    } else if (const OpenFile file(std::fopen(path.c_str(), "ae")); !file || !put(file.get(), bytes)) {
        return unwritable(path);
    }
    return {};
}

/// The start of an open file, if that is of the kind.
Result<std::string> recognise(std::FILE* file, const fs::path& path, const FileKind& kind) {
    struct stat status{};
    if (fstat(fileno(file), &status) != 0) return unwritable(path);
    std::string bytes(std::min(static_cast<std::size_t>(status.st_size), most_bytes_recognised + 1), '\0');
    if (std::fread(bytes.data(), 1, bytes.size(), file) != bytes.size()) return unwritable(path, EIO);
    if (trimmed(bytes).empty() || kind.describes(bytes)) return bytes;
    return tl::unexpected(fmt::format("{} is not {}, so it is left as it is: name another file, or remove it first",
                                      path.string(), kind.name));
}

/// Makes the file if need be, and holds its lock until it is closed.
Result<OpenFile> open_locked(const fs::path& path) {
    std::error_code error;
    fs::create_directories(fs::absolute(path).parent_path(), error);
    if (error) return unwritable(path, error.value());
    while (true) {
        OpenFile file(std::fopen(path.c_str(), "a+e"));
        if (!file) return unwritable(path);
        lock_until_closed(fileno(file.get()));
        // Whoever held the lock may have put another file under the name.
        if (is_open_as(path, fileno(file.get()))) return file;
    }
}

Result<void> replace_by_rename(std::FILE* present, const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const fs::path target = fs::canonical(path, error);
    if (error) return unwritable(path, error.value());
    std::string name = target.parent_path() / ".sanki-XXXXXX";
    const int descriptor = mkostemp(name.data(), O_CLOEXEC);
    if (descriptor < 0) return unwritable(path);
    const OpenFile draft(fdopen(descriptor, "w"));
    struct stat status{};
    if (draft && fstat(fileno(present), &status) == 0 && put(draft.get(), bytes)) {
        // Only root may give a file away, and only some file systems have modes.
        std::ignore = fchown(descriptor, status.st_uid, status.st_gid);
        fchmod(descriptor, status.st_mode & 07777);
        if (fsync(descriptor) == 0 && std::rename(name.c_str(), target.c_str()) == 0) return {};
    }
    const int cause = errno;
    unlink(name.c_str());
    return unwritable(path, cause);
}

/// The nearest folder that exists must take a new file.
Result<void> check_folder_of(const fs::path& path) {
    std::error_code error;
    fs::path folder = fs::weakly_canonical(fs::absolute(path), error).parent_path();
    if (error) return unwritable(path, error.value());
    while (!fs::exists(folder, error) && folder.has_relative_path()) folder = folder.parent_path();
    if (!fs::is_directory(folder, error)) return unwritable(path, ENOTDIR);
    if (access(folder.c_str(), W_OK | X_OK) != 0) return unwritable(path);
    return {};
}

}  // namespace

const FileKind html_page{"a page that sanki wrote", [](std::string_view bytes) {
                             return starts_like(bytes, "<!doctype html>") &&
                                    bytes.substr(0, 2048).find("<title>sanki ") != std::string_view::npos;
                         }};

const FileKind junit_file{"a JUnit report that sanki wrote", [](std::string_view bytes) {
                              return starts_like(bytes, "<?xml") &&
                                     bytes.substr(0, 2048).find(R"(<testsuites name="sanki )") !=
                                         std::string_view::npos;
                          }};

bool starts_like(std::string_view text, std::string_view start) {
    constexpr std::string_view blanks = " \t\r\n";
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::size_t at = 0;
    return std::ranges::all_of(start, [&](char wanted) {
        if (blanks.find(wanted) != std::string_view::npos) return true;
        at = text.find_first_not_of(blanks, at);
        return at != std::string_view::npos && text[at++] == wanted;
    });
}

bool is_stdout(const fs::path& path) { return path == "-" || is_open_as(path, STDOUT_FILENO); }

bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return is_stdout(path) || is_open_as(path, STDERR_FILENO) || fs::is_character_file(path, ignored) ||
           fs::is_fifo(path, ignored) || path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
}

Result<void> check_output(const fs::path& path, const FileKind& kind) {
    if (is_stdout(path) || is_open_as(path, STDERR_FILENO)) return {};
    std::error_code ignored;
    if (fs::is_directory(path, ignored) || !path.has_filename()) return unwritable(path, EISDIR);
    if (!is_stream(path) && !fs::exists(path, ignored)) return check_folder_of(path);
    if (access(path.c_str(), W_OK) != 0) return unwritable(path);
    if (is_stream(path)) return {};
    if (!fs::is_regular_file(path, ignored)) return unwritable(path, ENOTSUP);
    const OpenFile file(std::fopen(path.c_str(), "re"));
    if (!file) return unwritable(path);
    return recognise(file.get(), path, kind).and_then([&](const std::string&) { return check_folder_of(path); });
}

Result<void> write_output(const fs::path& path, const FileKind& kind, std::string_view bytes) {
    if (is_stream(path)) return write_stream(path, bytes);
    return check_output(path, kind).and_then([&] { return open_locked(path); }).and_then([&](const OpenFile& file) {
        return replace_by_rename(file.get(), path, bytes);
    });
}

Result<void> revise_output(const fs::path& path, const FileKind& kind,
                           const std::function<Result<std::string>(std::string present)>& revise) {
    if (is_stream(path)) return revise("").and_then([&](const std::string& text) { return write_stream(path, text); });
    const auto file = open_locked(path);
    if (!file) return tl::unexpected(file.error());
    Result<std::string> present = recognise(file->get(), path, kind);
    if (present && present->size() > most_bytes_recognised) return unwritable(path, EFBIG);
    return std::move(present).and_then(revise).and_then(
        [&](const std::string& text) { return replace_by_rename(file->get(), path, text); });
}

}  // namespace sanki
