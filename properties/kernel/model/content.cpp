#include <algorithm>
#include <cctype>
#include <charconv>

#include "properties/kernel/model/notation.hpp"
#include "properties/kernel/model/planted.hpp"

namespace sanki::model {
namespace {

constexpr std::size_t longest_content = 256;
constexpr std::size_t longest_actor = 16;

/// A string, or nothing for null.
using Element = std::optional<std::string>;

void skip_white_space(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

bool skip_punctuation(std::string_view& text, std::string_view mark) {
    skip_white_space(text);
    return skip(text, mark);
}

/// What follows a backslash. Only a \u escape of an ASCII character can spell part of a square or a name, so the
/// other escapes need no decoding to be refused.
std::optional<char> read_escape(std::string_view& text) {
    if (planted("content-escapes-refused") || !skip(text, "u") || text.size() < 4) return std::nullopt;
    unsigned code = 0;
    const std::string digits(text.substr(0, 4));
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, code, 16).ptr != end || code > 0x7F) return std::nullopt;
    text.remove_prefix(4);
    return static_cast<char>(code);
}

bool read_element(std::string_view& text, Element& element) {
    if (skip_punctuation(text, "null")) return true;
    if (!skip(text, "\"")) return false;
    element.emplace();
    while (!skip(text, "\"")) {
        if (text.empty()) return false;
        const char written = text[0];
        text.remove_prefix(1);
        const auto meant = written == '\\' ? read_escape(text) : written;
        if (!meant) return false;
        *element += *meant;
    }
    return true;
}

/// MOVE-1
bool read_triple(std::string_view text, Element& from, Element& to, Element& actor) {
    if (text.size() > longest_content) return false;
    if (planted("content-limit-exclusive") && text.size() == longest_content) return false;
    if (!skip_punctuation(text, "[") || !read_element(text, from)) return false;
    if (!skip_punctuation(text, ",") || !read_element(text, to)) return false;
    const bool has_actor = skip_punctuation(text, ",");
    if (has_actor ? !read_element(text, actor) : !planted("content-actor-optional")) return false;
    if (!skip_punctuation(text, "]")) return false;
    skip_white_space(text);
    return text.empty() || planted("content-trailing-text");
}

/// MOVE-2
std::optional<Square> read_square(std::string_view text) {
    if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') return std::nullopt;
    return Square{'a' + (text[0] - 'a'), text[1] - '0'};
}

/// MOVE-2
bool is_actor(std::string_view text) {
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return !text.empty() && text.size() <= longest_actor && std::ranges::all_of(text, is_letter);
}

/// Changes nothing unless a fault is planted.
void read_leniently(Element& from, const Element& to, Element& actor) {
    if (!actor) return;
    if (planted("drop-source-any-text") && from && !read_square(*from)) from.reset();
    if (planted("actor-case-ignored")) {
        for (char& letter : *actor) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    const bool castles = (from == "e1" && (to == "c1" || to == "g1")) || (from == "e8" && (to == "c8" || to == "g8"));
    if (planted("castling-actor-unread") && castles && !is_actor(*actor)) actor = "rook";
}

std::string write_square(Square square) {
    return {'"', static_cast<char>(square.file), static_cast<char>('0' + square.rank), '"'};
}

}  // namespace

std::optional<Move> read_content(std::string_view text) {
    Element from;
    Element to;
    Element actor;
    if (!read_triple(text, from, to, actor)) return std::nullopt;
    read_leniently(from, to, actor);
    if (actor && !is_actor(*actor)) return std::nullopt;
    const auto destination = to ? read_square(*to) : std::nullopt;
    if (!destination) return std::nullopt;

    // MOVE-3
    if (!from) return actor ? std::optional(Move{std::nullopt, *destination, *actor}) : std::nullopt;
    const auto source = read_square(*from);
    if (!source || source == destination) return std::nullopt;
    return Move{source, *destination, actor.value_or("")};
}

std::string write_content(const Move& move) {
    std::string text = "[";
    text += move.from ? write_square(*move.from) : "null";
    text += ',';
    text += write_square(move.to);
    text += ',';
    text += move.actor.empty() ? "null" : '"' + move.actor + '"';
    text += ']';
    return text;
}

}  // namespace sanki::model
