#pragma once

#include <string_view>

namespace sanki {

/// What a typed refusal means: the id of a rule under docs/rules, and a phrase for people.
struct Reason {
    std::string_view rule;
    std::string_view text;
};

}  // namespace sanki
