#include "engine/nostr/json_cursor.hpp"

#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "engine/abi/plain_length.hpp"

namespace sanki::nostr {

void JsonCursor::skip_space() {
    const auto is_space = [](char next) { return next == ' ' || next == '\n' || next == '\r' || next == '\t'; };
    while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
}

bool JsonCursor::take_text(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
}

bool JsonCursor::take_one_of(std::string_view characters) {
    if (rest_.empty() || characters.find(rest_.front()) == std::string_view::npos) return false;
    rest_.remove_prefix(1);
    return true;
}

bool JsonCursor::take(char punctuation) {
    skip_space();
    if (!rest_.starts_with(punctuation)) return false;
    rest_.remove_prefix(1);
    return true;
}

bool JsonCursor::at_end() {
    skip_space();
    return rest_.empty();
}

std::optional<char32_t> JsonCursor::take_code_unit() {
    constexpr std::size_t digits = 4;
    std::uint16_t unit = 0;
    if (rest_.size() < digits) return std::nullopt;
    const char* const begin = rest_.data();
    const char* const end = begin + digits;
    if (std::from_chars(begin, end, unit, 16).ptr != end) return std::nullopt;
    rest_.remove_prefix(digits);
    return unit;
}

/// What follows a backslash.
std::optional<char32_t> JsonCursor::take_escape() {
    constexpr std::string_view letters = "\"\\/btnfr";
    constexpr std::u32string_view meanings = U"\"\\/\b\t\n\f\r";
    if (const auto before = rest_; take_one_of(letters)) return meanings[letters.find(before.front())];
    if (!take_text("u")) return std::nullopt;
    const auto high = take_code_unit();
    if (!high || *high < 0xD800 || *high > 0xDFFF) return high;
    if (*high >= 0xDC00 || !take_text("\\u")) return std::nullopt;
    const auto low = take_code_unit();
    if (!low || *low < 0xDC00 || *low > 0xDFFF) return std::nullopt;
    return 0x10000 + ((*high - 0xD800) << 10) + (*low - 0xDC00);
}

std::optional<std::string> JsonCursor::string() {
    if (!take('"')) return std::nullopt;
    std::string decoded;
    while (true) {
        const std::size_t plain = abi::plain_length(rest_);
        decoded.append(rest_.substr(0, plain));
        rest_.remove_prefix(plain);
        if (take_text("\"")) return decoded;
        const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
        if (const std::string_view wide(rest_.begin(), std::ranges::find_if(rest_, is_ascii)); !wide.empty()) {
            if (!utf8::is_valid(wide)) return std::nullopt;
            decoded.append(wide);
            rest_.remove_prefix(wide.size());
            continue;
        }
        const auto point = take_text("\\") ? take_escape() : std::nullopt;
        if (!point) return std::nullopt;
        utf8::append(*point, decoded);
    }
}

std::optional<std::string> JsonCursor::member_name() {
    auto name = string();
    if (!name || !take(':')) return std::nullopt;
    return name;
}

bool JsonCursor::take_digits() {
    const std::size_t count = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
    rest_.remove_prefix(count);
    return count > 0;
}

bool JsonCursor::take_number() {
    take_text("-");
    if (!take_text("0") && !take_digits()) return false;
    if (take_text(".") && !take_digits()) return false;
    if (!take_one_of("eE")) return true;
    take_one_of("+-");
    return take_digits();
}

bool JsonCursor::take_scalar() {
    skip_space();
    if (rest_.starts_with('"')) return string().has_value();
    return take_text("true") || take_text("false") || take_text("null") || take_number();
}

std::optional<std::string_view> JsonCursor::value() {
    skip_space();
    const std::string_view start = rest_;
    std::string closers;  // One for each open container.
    do {
        if (closers.ends_with('}') && !member_name()) return std::nullopt;
        if (const bool is_object = take('{'); is_object || take('[')) {
            const char closer = is_object ? '}' : ']';
            if (!take(closer)) {
                closers += closer;
                continue;
            }
        } else if (!take_scalar()) {
            return std::nullopt;
        }
        while (!closers.empty() && take(closers.back())) closers.pop_back();
        if (!closers.empty() && !take(',')) return std::nullopt;
    } while (!closers.empty());
    return start.substr(0, start.size() - rest_.size());
}

}  // namespace sanki::nostr
