#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "suite/support/result.hpp"

// The one way to write where a user says. A mistyped name must cost nothing, so a file is replaced only if it is empty
// or already of the kind being written:
//
//     or_throw(check_output(path, html_page));  // before any work
//     or_throw(write_output(path, html_page, draw_page()));
//
// A file is replaced whole or not at all. It keeps its mode, a symbolic link to it stays a link, and missing folders
// are made. `-` is stdout. That, a device and a pipe are written to as they are.

namespace sanki {

struct FileKind {
    std::string name;  ///< It completes "FILE is not ...".
    /// Is given the bytes of a file that is not empty, or the first 64 MiB of a longer one.
    std::function<bool(std::string_view bytes)> describes;
};

/// A page whose title starts with "sanki ".
extern const FileKind html_page;
/// `<testsuites name="sanki ...">`.
extern const FileKind junit_file;

/// Whether a text starts with `start`, but for white space and a byte order mark.
bool starts_like(std::string_view text, std::string_view start);

/// Whether it is `-`, or any other name for where stdout goes.
bool is_stdout(const std::filesystem::path& path);
/// Whether what is written there cannot be read back.
bool is_stream(const std::filesystem::path& path);

/// Whether `write_output` would be refused. It changes nothing.
Result<void> check_output(const std::filesystem::path& path, const FileKind& kind);

Result<void> write_output(const std::filesystem::path& path, const FileKind& kind, std::string_view bytes);

/// Writes what `revise` makes of the present text, which is empty for a stream. Programs that do so at the same time
/// take turns.
Result<void> revise_output(const std::filesystem::path& path, const FileKind& kind,
                           const std::function<Result<std::string>(std::string present)>& revise);

}  // namespace sanki
