#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "engine/nostr/event.hpp"
#include "suite/support/result.hpp"

namespace sanki::relay {

/// What a client asks a relay for (RELAY-2). An absent list allows anything, and an empty one nothing.
struct Filter {
    std::optional<std::set<EventId>> ids{};
    std::optional<std::set<PublicKey>> authors{};
    std::optional<std::set<nostr::EventKind>> kinds{};
    std::map<char, std::set<std::string>> tags{};  ///< By the letter after `#`.
    std::optional<std::int64_t> since{};
    std::optional<std::int64_t> until{};
    std::optional<std::size_t> limit{};

    /// `limit` plays no part.
    bool matches(const nostr::Event& event) const;

    friend bool operator==(const Filter&, const Filter&) = default;
};

/// One line of compact JSON.
std::string to_text(const Filter& filter);

/// Members that NIP-01 does not define, and members that are `null`, are ignored.
Result<Filter> parse_filter(std::string_view text);

}  // namespace sanki::relay
