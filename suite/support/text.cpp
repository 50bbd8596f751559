#include "suite/support/text.hpp"

#include <fmt/format.h>
#include <fnmatch.h>
#include <utf8/unchecked.h>

#include <algorithm>
#include <charconv>
#include <functional>
#include <numeric>

namespace sanki {
namespace {

struct CodePoint {
    char32_t value;
    std::size_t bytes;
};

std::optional<CodePoint> first_code_point(std::string_view text) {
    const std::string_view longest = text.substr(0, 4);
    const char* next = longest.data();
    if (utf8::find_invalid(next, next + longest.size()) == next) return std::nullopt;
    const char32_t value = utf8::unchecked::next(next);
    return CodePoint{value, static_cast<std::size_t>(next - longest.data())};
}

bool shows_as_itself(char32_t value) {
    const auto among = [value](char32_t low, char32_t high) { return value >= low && value <= high; };
    return !(value < 0x20 || among(0x7F, 0x9F) || among(0x200B, 0x200F) || among(0x2028, 0x202E) ||
             among(0x2066, 0x2069) || value == 0xFEFF || among(0xFFFE, 0xFFFF));
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    // Every request passes through here, and nearly all are ASCII, which is many times quicker to tell.
    const bool is_ascii = (std::reduce(bytes.begin(), bytes.end(), 0, std::bit_or()) & 0x80) == 0;
    return is_ascii || utf8::is_valid(bytes.begin(), bytes.end());
}

std::string printable(std::string_view bytes, std::size_t max_bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size();) {
        if (at >= max_bytes) return fmt::format("{}… ({} in all)", text, counted(bytes.size(), "byte"));
        const auto point = first_code_point(bytes.substr(at));
        if (!point) {
            text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[at]));
        } else if (shows_as_itself(point->value)) {
            text += bytes.substr(at, point->bytes);
        } else {
            text += fmt::format("\\u{:04x}", static_cast<unsigned>(point->value));
        }
        at += point ? point->bytes : 1;
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

std::string shell_word(std::string_view text) {
    constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=.,:/@%";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string(text);
    std::string word = "'";
    for (const char character : text) word += character == '\'' ? std::string(R"('\'')") : std::string(1, character);
    return word + '\'';
}

std::string shell_command(const std::vector<std::string>& words) {
    std::string command;
    for (const std::string& word : words) command.append(command.empty() ? "" : " ").append(shell_word(word));
    return command;
}

std::optional<std::uint64_t> parse_natural(std::string_view text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

bool matches_glob(const std::string& pattern, const std::string& text) {
    return pattern == text || fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string with_commas(std::size_t number) {
    if (number < 1000) return std::to_string(number);
    return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

}  // namespace sanki
