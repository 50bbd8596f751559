#include "tests/engine/rule_pages.hpp"

#include "suite/support/file.hpp"
#include "suite/support/text.hpp"

namespace sanki::testing {
namespace {

Row cells_of(std::string_view line) {
    Row row;
    for (line.remove_prefix(1); !line.empty(); line.remove_prefix(line.find('|') + 1)) {
        std::erase(row.emplace_back(trimmed(line.substr(0, line.find('|')))), '`');
    }
    return row;
}

}  // namespace

std::vector<std::string> page_lines(std::string_view page) {
    const std::string text = or_throw(read_file(std::filesystem::path(SANKI_SOURCE_DIR) / "docs/rules" / page));
    std::vector<std::string> lines;
    for (std::string_view rest = text; !rest.empty();) lines.emplace_back(take_line(rest));
    return lines;
}

std::vector<Row> table_rows(std::string_view page, std::string_view header) {
    std::vector<Row> rows;
    bool in_table = false;
    for (const std::string& line : page_lines(page)) {
        if (in_table && line.starts_with("| ")) rows.push_back(cells_of(line));
        in_table = line == header || (in_table && line.starts_with('|'));
    }
    return rows;
}

}  // namespace sanki::testing
