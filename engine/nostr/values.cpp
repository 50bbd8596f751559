#include "engine/nostr/values.hpp"

#include <utf8.h>

#include <algorithm>
#include <charconv>

namespace sanki::nostr {
namespace {

constexpr bool within(char32_t point, char32_t low, char32_t high) { return point >= low && point <= high; }
constexpr bool is_digit(unsigned char byte) { return within(byte, '0', '9'); }
constexpr bool is_small_letter(unsigned char byte) { return within(byte, 'a', 'z'); }
bool is_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

constexpr bool is_control_or_override(char32_t point) {
    return point < 0x20 || within(point, 0x7F, 0x9F) || within(point, 0x202A, 0x202E);
}

bool has_none(std::string_view text, bool (*is_refused)(char32_t)) {
    return utf8::is_valid(text) && std::ranges::none_of(utf8::utf8to32(text), is_refused);
}

}  // namespace

std::optional<std::uint64_t> parse_decimal(std::string_view text) {
    if (!is_digits(text) || text.size() > 19 || (text.size() > 1 && text.front() == '0')) return std::nullopt;
    std::uint64_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

std::optional<std::string> parse_identifier(std::string_view text) {
    const auto is_allowed = [](char byte) { return is_small_letter(byte) || is_digit(byte); };
    if (text.empty() || text.size() > 32 || !is_small_letter(text.front())) return std::nullopt;
    return std::ranges::all_of(text, is_allowed) ? std::optional(std::string(text)) : std::nullopt;
}

std::optional<Seat> parse_seat_name(std::string_view text) {
    for (const Seat seat : seats) {
        if (name(seat) == text) return seat;
    }
    return std::nullopt;
}

std::optional<int> parse_difficulty(std::string_view text) {
    constexpr int never_met = 257;
    if (text.starts_with('+')) text.remove_prefix(1);
    if (!is_digits(text)) return std::nullopt;
    int value = 0;
    for (const char digit : text) value = std::min((value * 10) + (digit - '0'), never_met);
    return value;
}

std::size_t count_code_points(std::string_view text) {
    return static_cast<std::size_t>(utf8::unchecked::distance(text.begin(), text.end()));
}

bool is_clean_text(std::string_view text) {
    return has_none(text, [](char32_t point) {
        if (point == '\t' || point == '\n' || point == '\r') return false;
        return is_control_or_override(point) || within(point, 0x2066, 0x2069);
    });
}

bool is_ply_content(std::string_view text) {
    return !text.empty() && count_code_points(text) <= 256 && has_none(text, is_control_or_override);
}

bool is_status_word(std::string_view text) {
    return !text.empty() && text.size() <= 32 && std::ranges::all_of(text, is_small_letter);
}

}  // namespace sanki::nostr
