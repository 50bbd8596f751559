#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sanki {

/// A name that one object of a JSON text has twice. Libraries differ on which of the two counts, so such a response
/// has no one value.
std::optional<std::string> repeated_member(std::string_view text);

}  // namespace sanki
