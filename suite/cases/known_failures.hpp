#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "suite/support/result.hpp"

namespace sanki {

inline constexpr std::size_t max_known_failures_bytes = std::size_t{16} << 20;

/// The failures that a user has accepted.
struct KnownFailures {
    std::set<std::string, std::less<>> ids;
    std::set<std::string, std::less<>> rules;
};

/// One vector id or rule id a line. A `#` at the start of a line or after white space begins a comment.
/// An error starts with `name` and the line.
Result<KnownFailures> parse_known_failures(std::string_view text, std::string_view name);

Result<KnownFailures> read_known_failures(const std::filesystem::path& path);

/// The text of a list that holds just `entries`. The lines of `previous` that still apply are kept, comments and all.
std::string rewrite_known_failures(std::string_view previous, KnownFailures entries);

}  // namespace sanki
