#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/session/time.hpp"

namespace sanki::nostr {

/// "2027-01-15 08:00:00 UTC"
std::string to_utc(Instant at);

/// Unix seconds, or a date and a time with their zone: "2027-01-15T08:00:00Z", "…+01:00" or what `to_utc` writes.
/// Nothing for other text, or outside the range of ABI-15.
std::optional<Instant> parse_instant(std::string_view text);

}  // namespace sanki::nostr
