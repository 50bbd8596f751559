#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sanki {

bool is_utf8(std::string_view bytes);

/// Any bytes as one line of valid UTF-8 that a terminal shows and does not obey, and that XML can hold. Control
/// characters, line breaks and marks that reorder text become `\u001b` and the like, and bytes that are not
/// UTF-8 `\xff`. What comes after `max_bytes` is replaced by a note of the full length.
std::string printable(std::string_view bytes, std::size_t max_bytes = std::string_view::npos);

/// Without the white space at either end.
std::string_view trimmed(std::string_view text);

/// Removes the first line from `text` and returns it, without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// One word of a POSIX shell command, quoted if it has to be.
std::string shell_word(std::string_view text);
std::string shell_command(const std::vector<std::string>& words);

/// Decimal digits and nothing else.
std::optional<std::uint64_t> parse_natural(std::string_view text);

/// Whether the whole text matches a shell pattern, in which `*` also stands for slashes.
bool matches_glob(const std::string& pattern, const std::string& text);

/// "1 case", "12,345 cases".
std::string counted(std::size_t count, std::string_view noun);

/// "12,345".
std::string with_commas(std::size_t number);

}  // namespace sanki
