#pragma once

#include <algorithm>
#include <string_view>

namespace sanki {

/// Whether the text is spelt as a rule id is, such as CASTLE-6 or C3425-17.
constexpr bool is_rule_id(std::string_view text) {
    const auto dash = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
    if (dash == std::string_view::npos || text.front() < 'A' || text[dash] != '-') return false;
    const std::string_view number = text.substr(dash + 1);
    return !number.empty() && std::ranges::all_of(number, [](char digit) { return digit >= '0' && digit <= '9'; });
}

}  // namespace sanki
