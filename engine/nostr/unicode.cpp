#include "engine/nostr/unicode.hpp"

#include <array>
#include <bit>

namespace sanki::nostr {
namespace {

std::size_t utf8_length(char32_t point) {
    if (point < 0x800) return point < 0x80 ? 1 : 2;
    return point < 0x10000 ? 3 : 4;
}

}  // namespace

std::optional<char32_t> take_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const int ones = std::countl_one(lead);
    const std::size_t length = ones == 0 ? 1 : ones;
    if (ones == 1 || ones > 4 || length > text.size()) return std::nullopt;
    char32_t point = lead & (0x7FU >> ones);
    for (const unsigned char byte : text.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80) return std::nullopt;
        point = (point << 6) | (byte & 0x3FU);
    }
    if (utf8_length(point) != length || is_surrogate(point) || point > 0x10FFFF) return std::nullopt;
    text.remove_prefix(length);
    return point;
}

void append_utf8(std::string& out, char32_t point) {
    constexpr std::array<char32_t, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
    std::size_t left = utf8_length(point) - 1;
    out += static_cast<char>(leads[left] | (point >> (6 * left)));
    while (left-- > 0) out += static_cast<char>(0x80 | ((point >> (6 * left)) & 0x3F));
}

}  // namespace sanki::nostr
