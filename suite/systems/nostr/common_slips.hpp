#pragma once

#include <array>
#include <string_view>

namespace sanki::nostr {

/// The departures that are shown in every pairing. Between them they catch each planted fault that needs a game.
inline constexpr auto common_slips = std::to_array<std::string_view>({
    "Bag in reverse",
});

}  // namespace sanki::nostr
