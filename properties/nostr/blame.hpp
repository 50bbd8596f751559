#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sanki::nostr {

/// The rules that most likely explain a wrong response to either operation, the likeliest first.
std::vector<std::string> blame_response(std::string_view request, std::string_view expected, std::string_view actual);

}  // namespace sanki::nostr
