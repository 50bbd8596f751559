#pragma once

#include <string>

namespace sanki::relay {

/// In PEM form.
struct Certificates {
    std::string authority;
    std::string server;
    std::string server_key;
};

/// A new authority, and the one certificate that it ever signs: for 127.0.0.1, and for a week. The authority's key
/// is not kept.
Certificates make_certificates();

}  // namespace sanki::relay
