#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sanki::relay {

/// What a reader needs from a relay's NIP-11 document.
struct Information {
    /// Why the relay's acceptance of an event says nothing of its date (RELAY-4); empty if it does.
    std::string why_no_clock{};
    bool times_pairings = false;  ///< It is a clock for the kinds of matchmaking too.
    std::optional<std::size_t> max_limit{};
};

/// Any bytes may be given.
Information read_information(std::string_view document);

}  // namespace sanki::relay
