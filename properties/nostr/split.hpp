#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sanki::nostr {

/// Empty parts are kept, so an empty text has one.
inline std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        parts.emplace_back(text.substr(0, end));
    }
    return parts;
}

}  // namespace sanki::nostr
