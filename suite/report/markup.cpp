#include "suite/report/markup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "suite/report/drawing.hpp"

namespace sanki {

std::string html_of_markdown(std::string_view markdown) {
    constexpr auto none = std::string_view::npos;
    std::string html;
    while (!markdown.empty()) {
        const std::size_t mark = std::min(markdown.find_first_of("`*[|"), markdown.size());
        html += html_text(markdown.substr(0, mark));
        markdown.remove_prefix(mark);
        if (markdown.empty()) break;
        const char opening = markdown.front();
        markdown.remove_prefix(1);
        const std::size_t end = opening == '[' ? markdown.find(']') : markdown.find(opening);
        const std::string_view inside = markdown.substr(0, end);
        if (opening == '|') {
            // The cells of a table's row, some of which are empty.
            if (!markdown.starts_with(" |")) html += "·";
        } else if (opening == '`' && end != none) {
            html += "<code>" + html_text(inside) + "</code>";
            markdown.remove_prefix(end + 1);
        } else if (opening == '*' && end != none && !inside.starts_with(' ')) {
            html += "<em>" + html_of_markdown(inside) + "</em>";
            markdown.remove_prefix(end + 1);
        } else if (opening == '[' && end != none && markdown.substr(end).starts_with("](") &&
                   markdown.find(')', end) != none) {
            html += html_of_markdown(inside);
            markdown.remove_prefix(markdown.find(')', end) + 1);
        } else {
            html += opening;
        }
    }
    return html;
}

std::string html_with_short_ids(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    constexpr std::size_t id_digits = 64;
    constexpr std::size_t head = 6;
    constexpr std::size_t tail = 4;
    std::string html;
    std::size_t written = 0;
    for (std::size_t start = text.find_first_of(digits); start != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
        if (const std::string_view id = text.substr(start, end - start); id.size() % id_digits == 0) {
            html += html_text(text.substr(written, start - written));
            html += fmt::format(R"({}<span class="elided">{}</span>{})", id.substr(0, head),
                                id.substr(head, id.size() - head - tail), id.substr(id.size() - tail));
            written = end;
        }
        start = text.find_first_of(digits, end);
    }
    return html + html_text(text.substr(written));
}

}  // namespace sanki
