#pragma once

#include <optional>
#include <set>
#include <string>

#include "engine/nostr/told.hpp"
#include "engine/session/time.hpp"

namespace sanki::nostr {

/// The games that these events belong to, and those that these keys play in.
struct Wanted {
    std::set<EventId> events{};
    std::set<PublicKey> players{};

    bool empty() const { return events.empty() && players.empty(); }
};

/// What a user asks about some events, and tells of them. Unless told, no relay has accepted anything.
struct Inquiry {
    Told told{.accepted = std::set<EventId>()};
    /// The relay that the user read the files from, without trailing slashes.
    std::optional<std::string> from_relay{};
    std::optional<Instant> at{};
    /// It is taken before any relay is read, so that what arrives during the read has not happened.
    Instant now = std::chrono::floor<Seconds>(std::chrono::system_clock::now());
    Wanted games{};  ///< Empty for all.
    unsigned jobs = 1;

    /// What is timed later has not happened.
    Instant horizon() const { return at.value_or(now); }
};

}  // namespace sanki::nostr
