#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sanki::nostr {

constexpr bool is_surrogate(char32_t point) { return point >= 0xD800 && point <= 0xDFFF; }

/// Removes the first code point from a text that is not empty. Nothing if its bytes are not well-formed UTF-8.
std::optional<char32_t> take_code_point(std::string_view& text);

void append_utf8(std::string& out, char32_t point);

}  // namespace sanki::nostr
