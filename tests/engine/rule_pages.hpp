#pragma once

#include <string>
#include <string_view>
#include <vector>

// The worked examples are read from the rule pages themselves, so that the two cannot drift apart.
namespace sanki::testing {

std::vector<std::string> page_lines(std::string_view page);

using Row = std::vector<std::string>;

/// The rows of every table with this header line, without the back quotes round their cells.
std::vector<Row> table_rows(std::string_view page, std::string_view header);

}  // namespace sanki::testing
