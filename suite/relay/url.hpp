#pragma once

#include <string>
#include <string_view>

#include "suite/support/result.hpp"

namespace sanki::relay {

/// The address of a relay. Every part is printable ASCII.
struct Url {
    std::string name;  ///< As it was written, less trailing slashes.
    bool secure = true;
    std::string authority;  ///< The host and the port, as they were written.
    std::string host;
    std::string port;
    std::string target;  ///< The path and the query.
};

/// `wss://` or `ws://`, a host, and perhaps a port and a path.
Result<Url> parse_url(std::string_view text);

/// What two urls of one relay have in common (TOLD-1).
std::string_view without_trailing_slashes(std::string_view url);

}  // namespace sanki::relay
