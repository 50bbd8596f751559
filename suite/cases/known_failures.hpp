#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "suite/support/result.hpp"

namespace sanki {

inline constexpr std::size_t max_known_failures_bytes = std::size_t{16} << 20;

/// After a rule's id: the entry excuses no vector.
inline constexpr std::string_view generated_only = ":generated";
/// Between a case's id and the fingerprint of the one wrong answer that the entry excuses.
inline constexpr char fingerprint_mark = '@';
inline constexpr std::size_t fingerprint_digits = 8;
inline constexpr std::string_view breakdown_fingerprint = "breakdown";

/// The failures that a user has accepted, each entry as it is written.
struct KnownFailures {
    std::set<std::string, std::less<>> ids;
    std::set<std::string, std::less<>> rules;

    /// The entries for a case, with a fingerprint or without.
    std::vector<std::string> entries_for(const std::string& id) const;
    /// The entry, if any, that accepts a vector or a generated case which fails on the rule.
    std::optional<std::string> entry_for_rule(std::string_view rule, bool is_generated) const;
};

/// One entry a line. A `#` at the start of a line or after white space begins a comment.
/// An error starts with `name` and the line.
Result<KnownFailures> parse_known_failures(std::string_view text, std::string_view name);

Result<KnownFailures> read_known_failures(const std::filesystem::path& path);

/// The text of a list that holds just `entries`. The lines of `previous` that still apply are kept, comments and all.
std::string rewrite_known_failures(std::string_view previous, KnownFailures entries);

}  // namespace sanki
