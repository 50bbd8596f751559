#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sanki::quaternity {

/// The few rules that most likely explain a wrong response, the likeliest first. Any texts may be given.
std::vector<std::string> blame_match(std::string_view request, std::string_view expected, std::string_view actual);

}  // namespace sanki::quaternity
