#include "properties/kernel/generators/position/spellings.hpp"

#include <fmt/format.h>

#include "properties/harness/fields.hpp"

namespace sanki {
namespace {

/// A content with each of its three elements spelled.
struct Elements {
    std::string from;
    std::string to;
    std::string actor;
};

std::string plain_content(Move move) {
    std::string content = to_content(move);
    if (move.actor != Actor::Unknown) return content;
    constexpr std::array<std::string_view, 9> names{"tokin",   "king", "tokin",           "pawn", "general", "tokin",
                                                    "soldier", "z",    "abcdefghijklmnop"};
    return content.replace(content.find("unknown"), std::string_view("unknown").size(),
                           option(names, index_of(move.to)));
}

Elements elements_of(Move move) {
    const std::string content = plain_content(move);
    const std::size_t first = content.find(',');
    const std::size_t second = content.rfind(',');
    return {content.substr(1, first - 1), content.substr(first + 1, second - first - 1),
            content.substr(second + 1, content.size() - second - 2)};
}

std::string in_pattern(std::string_view pattern, Move move) {
    const Elements elements = elements_of(move);
    const std::string square = name(move.to);
    return fmt::format(fmt::runtime(pattern), fmt::arg("from", elements.from), fmt::arg("to", elements.to),
                       fmt::arg("actor", elements.actor), fmt::arg("file", square[0]), fmt::arg("rank", square[1]),
                       fmt::arg("code", int{square[0]}), fmt::arg("capital", static_cast<char>(square[0] - 'a' + 'A')));
}

/// With spaces within the brackets, before them or after them.
std::string padded(std::string content, Square choice, std::size_t bytes) {
    const std::array<std::size_t, 3> places{1, 0, content.size()};
    return content.insert(option(places, index_of(choice)), bytes - content.size(), ' ');
}

}  // namespace

std::string respell(Move move, std::size_t spelling) {
    constexpr std::array<std::string_view, respellings - 2> patterns{
        "[{from}, {to}, {actor}]",
        " [ {from} , {to} , {actor} ] ",
        R"([{from},"\u{code:04x}{rank}",{actor}])",
        R"([{from},"{file}\u003{rank}",{actor}])",
        "[\n\t{from},\r\n\t{to},\n\t{actor}\n]",
        "[{from},{to},{actor}]\n",
    };
    spelling %= respellings;
    if (spelling == 0) return plain_content(move);
    if (spelling == respellings - 1) return padded(plain_content(move), move.to, max_content_bytes);
    return in_pattern(patterns[spelling - 1], move);
}

std::string misspell(Move move, std::size_t spelling) {
    using namespace std::string_view_literals;
    constexpr std::array<std::string_view, misspellings - 1> patterns{
        "[{from},{to}]",
        "[{from},{to},{actor},null]",
        "[{from},{to},{actor},]",
        "[{from},{to},{actor}]x",
        "[{from},{to},{actor}][]",
        "[{from},{to},{actor}]//",
        "[{from},{to},{actor}",
        "[[{from},{to},{actor}]]",
        "\xEF\xBB\xBF[{from},{to},{actor}]",
        "[{from},{to},{actor}]\xC2\xA0",
        "\f[{from},{to},{actor}]",
        "[{from},{to},{actor}]\0"sv,
        R"([{from},"{capital}{rank}",{actor}])",
        R"([{from},"{file}{rank} ",{actor}])",
        R"([{from},"{file}{rank}\n",{actor}])",
        R"([{from},"{file}0{rank}",{actor}])",
        "[{from},'{file}{rank}',{actor}]",
        R"([{from},{to},""])",
        "[{from},{to},false]",
        "[{from},{to},0]",
        R"([{from},{to},"Queen"])",
        R"([{from},{to},"abcdefghijklmnopq"])",
        R"({{"0":{from},"1":{to},"2":{actor}}})",
        "[{to},{to},{actor}]",
        "[null,{to},null]",
        R"(["",{to},{actor}])",
        "",
    };
    spelling %= misspellings;
    return spelling == 0 ? padded(to_content(move), move.to, max_content_bytes + 1)
                         : in_pattern(patterns[spelling - 1], move);
}

}  // namespace sanki
