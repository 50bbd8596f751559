#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sanki {

/// The standard alphabet of RFC 4648, with padding.
std::string to_base64(std::string_view bytes);
std::optional<std::string> parse_base64(std::string_view text);

}  // namespace sanki
