#include "engine/quaternity/square.hpp"

#include <charconv>

namespace sanki::quaternity {

std::string name(Square square) { return static_cast<char>('a' + square.file) + std::to_string(square.rank + 1); }

std::optional<Square> parse_square(std::string_view text) {
    if (text.size() < 2 || text[1] < '1') return std::nullopt;  // QJSON-2: no sign and no leading zero.
    int rank = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(&text[1], end, rank).ptr != end) return std::nullopt;
    const Square square{text[0] - 'a', rank - 1};
    if (!square.on_board()) return std::nullopt;
    return square;
}

}  // namespace sanki::quaternity
