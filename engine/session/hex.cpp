#include "engine/session/hex.hpp"

namespace sanki {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::uint8_t not_hex = 0xFF;

constexpr auto digit_values = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(not_hex);
    for (std::size_t i = 0; i < hex_digits.size(); ++i) values[hex_digits[i]] = static_cast<std::uint8_t>(i);
    return values;
}();

constexpr auto digit_pairs = [] {
    std::array<std::array<char, 2>, 256> pairs{};
    for (std::size_t byte = 0; byte < pairs.size(); ++byte)
        pairs[byte] = {hex_digits[byte >> 4], hex_digits[byte & 15]};
    return pairs;
}();

}  // namespace

std::string to_hex(std::span<const std::uint8_t> bytes) {
    std::string text(2 * bytes.size(), '0');
    char* digit = text.data();
    for (const std::uint8_t byte : bytes) {
        std::memcpy(digit, digit_pairs[byte].data(), 2);
        digit += 2;
    }
    return text;
}

bool read_hex(std::string_view text, std::span<std::uint8_t> bytes) {
    if (text.size() != 2 * bytes.size()) return false;
    std::uint8_t seen = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const std::uint8_t high = digit_values[static_cast<std::uint8_t>(text[2 * i])];
        const std::uint8_t low = digit_values[static_cast<std::uint8_t>(text[(2 * i) + 1])];
        bytes[i] = static_cast<std::uint8_t>(high << 4 | low);
        seen |= high | low;
    }
    return seen != not_hex;
}

}  // namespace sanki
