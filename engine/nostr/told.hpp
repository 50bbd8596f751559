#pragma once

#include <optional>
#include <set>

#include "engine/session/hex.hpp"

namespace sanki::nostr {

/// The id of Sashité's own Rule System (RS-4).
inline EventId sashite_rules() {
    return EventId::parse("000006e9da2118b7fdcdb87e13f0e30b1120676957b0b5ca9932e7b4756f9322").value();
}

/// What a verifier cannot learn from the events.
struct Told {
    std::optional<std::set<EventId>> accepted{};  ///< TOLD-1; nothing for "all".
    std::set<EventId> rules{sashite_rules()};     ///< TOLD-2
    std::set<PublicKey> matchmakers{};            ///< TOLD-3

    friend bool operator==(const Told&, const Told&) = default;
};

}  // namespace sanki::nostr
