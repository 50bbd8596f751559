#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/session/hex.hpp"

namespace sanki::nostr {

using Digest = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;

Digest sha256(std::string_view bytes);

/// The number of leading zero bits (POW-1).
int difficulty_of(const EventId& id);

/// SIG-1. Each thread remembers recent keys and results, since relays repeat both.
bool verify_signature(const PublicKey& key, const Digest& message, const Signature& signature);
/// Spares this thread the check of a signature that it has just made, which costs twice as much as making it.
void remember_as_valid(const PublicKey& key, const Digest& message, const Signature& signature);

/// A key pair. It is for test data, and takes no care to keep its secret.
class Signer {
  public:
    /// Nothing unless 0 < `secret` < n.
    static std::optional<Signer> from_secret(const Digest& secret);
    /// The key whose secret is the SHA-256 of `seed`.
    static Signer from_seed(std::string_view seed);

    const PublicKey& key() const { return key_; }

    /// SIG-2. The same arguments always give the same signature.
    Signature sign(const Digest& message, const Digest& auxiliary = {}) const;

  private:
    Signer() = default;

    std::array<std::uint8_t, 96> pair_{};
    PublicKey key_;
};

}  // namespace sanki::nostr
