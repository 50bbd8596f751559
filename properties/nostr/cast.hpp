#pragma once

#include "engine/nostr/compose.hpp"

namespace sanki::nostr {

inline constexpr std::string_view relay_url = "wss://relay.example.com";

/// The keys behind generated events. Their secrets are hashes of public words.
struct Cast {
    BySeat<const Signer*> players;
    const Signer* timestamper;
    const Signer* matchmaker;
    BySeat<const Signer*> strangers;

    /// One of a few casts, which share their keys and differ in who has which.
    static Cast number(std::size_t index);

    BySeat<PublicKey> player_keys() const { return {{players[Seat::First]->key(), players[Seat::Second]->key()}}; }
    /// Null for a key that is not of this cast.
    const Signer* signer_of(const PublicKey& key) const;
    /// Sanki under Sashité's rules.
    MatchTerms terms(bool attested) const;
};

/// A signer whose key starts with a zero byte, which a detour through a big integer would lose.
const Signer& signer_with_leading_zero();

/// With the secret 1 the key is G, and SIG-1 comes to R = (s − e)G, so signatures need no curve arithmetic.
const Signer& unit_signer();

/// `sign`, remembering recent signatures, since many cases open with the same events.
void seal(Event& event, const Signer& signer);

/// The same event under another valid signature (SIG-2).
Event signed_again(Event event, const Signer& signer);

/// A NIP-26 tag, with a valid token.
Tag delegation_tag(const Signer& delegator, const PublicKey& delegate);

}  // namespace sanki::nostr
