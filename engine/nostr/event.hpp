#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/nostr/crypto.hpp"

namespace sanki::nostr {

/// Any number up to 65535 is a kind; these are the ones that Sanki reads.
enum class EventKind : std::uint16_t {
    Attestation = 3410,
    RuleSystem = 3417,
    OpenChallenge = 3418,
    Pairing = 3419,
    DirectChallenge = 3420,
    GameSession = 3422,
    Ply = 3423,
    Conclusion = 3425,
};

inline constexpr std::int64_t max_created_at = (std::int64_t{1} << 53) - 1;  ///< NOSTR-5

using Tag = std::vector<std::string>;

/// NOSTR-1, decoded. Its strings are UTF-8.
struct Event {
    EventId id{};
    PublicKey pubkey{};
    std::int64_t created_at = 0;
    EventKind kind{};
    std::vector<Tag> tags{};
    std::string content{};
    Signature sig{};

    friend bool operator==(const Event&, const Event&) = default;
};

/// Appends a JSON string, escaped by NOSTR-9 and NOSTR-10. That is also the form of ABI-7.
void append_quoted(std::string& out, std::string_view text);

/// The bytes that the id is the hash of (NOSTR-8).
std::string hashed_bytes(const Event& event);

EventId compute_id(const Event& event);

/// The event as one line of compact JSON.
std::string to_text(const Event& event);

/// Appends a `nonce` tag that commits to `difficulty` and meets it, which takes about 2^difficulty hashes. Every
/// other field, `pubkey` included, must be final (GEN-2).
void mine(Event& event, int difficulty, std::uint64_t first_nonce = 0);

/// Sets `pubkey`, `id` and `sig`.
void sign(Event& event, const Signer& signer);

}  // namespace sanki::nostr
