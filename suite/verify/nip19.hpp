#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/session/hex.hpp"
#include "suite/support/result.hpp"

// Ids and keys as people pass them around (TAG-3). No error repeats a secret key.
namespace sanki::nostr {

inline constexpr std::size_t max_nip19_bytes = 5000;

struct Address {
    std::variant<EventId, PublicKey> subject;
    std::vector<std::string> relays{};  ///< The hints of an `nevent`; any bytes.
};

/// Whether the text starts like `nevent1…`, `npub1…` or another form of NIP-19, with or without `nostr:`.
bool looks_like_nip19(std::string_view text);

/// `note`, `nevent`, `npub` or `nprofile`.
Result<Address> parse_nip19(std::string_view text);

// Hex, or NIP-19.
Result<EventId> parse_typed_id(std::string_view text);
Result<PublicKey> parse_typed_key(std::string_view text);

}  // namespace sanki::nostr
