#include "engine/nostr/crypto.hpp"

#include <secp256k1_extrakeys.h>
#include <secp256k1_schnorrsig.h>

#include <bit>
#include <memory>
#include <stdexcept>
#include <tuple>

#include "engine/nostr/recent.hpp"

namespace sanki::nostr {
namespace {

/// For calls that fail only if the library is broken or out of memory.
void expect_success(int result) {
    if (result != 1) throw std::runtime_error("the cryptographic library failed");
}

/// The library's static context cannot sign.
const secp256k1_context* curve() {
    static const std::unique_ptr<secp256k1_context, void (*)(secp256k1_context*)> context(
        secp256k1_context_create(SECP256K1_CONTEXT_NONE), secp256k1_context_destroy);
    return context.get();
}

std::optional<secp256k1_xonly_pubkey> point_at(const PublicKey& key) {
    // Roomy, since two players who share a place displace each other at every turn.
    thread_local Recent<PublicKey, std::optional<secp256k1_xonly_pubkey>> points(16'384);
    return points.get(key.bytes, key, [&] {
        secp256k1_xonly_pubkey point;
        const bool on_curve = secp256k1_xonly_pubkey_parse(curve(), &point, key.bytes.data()) == 1;
        return on_curve ? std::optional(point) : std::nullopt;
    });
}

auto& recent_results() {
    thread_local Recent<std::tuple<Digest, PublicKey, Signature>, bool> results;
    return results;
}

}  // namespace

int difficulty_of(const EventId& id) {
    int zeros = 0;
    for (const std::uint8_t byte : id.bytes) {
        zeros += std::countl_zero(byte);
        if (byte != 0) break;
    }
    return zeros;
}

bool verify_signature(const PublicKey& key, const Digest& message, const Signature& signature) {
    return recent_results().get(message, {message, key, signature}, [&] {
        const auto point = point_at(key);
        return point &&
               secp256k1_schnorrsig_verify(curve(), signature.data(), message.data(), message.size(), &*point) == 1;
    });
}

void remember_as_valid(const PublicKey& key, const Digest& message, const Signature& signature) {
    recent_results().get(message, {message, key, signature}, [] { return true; });
}

std::optional<Signer> Signer::from_secret(const Digest& secret) {
    secp256k1_keypair pair;
    if (secp256k1_keypair_create(curve(), &pair, secret.data()) != 1) return std::nullopt;
    Signer signer;
    signer.pair_ = std::bit_cast<decltype(pair_)>(pair);
    secp256k1_xonly_pubkey point;
    expect_success(secp256k1_keypair_xonly_pub(curve(), &point, nullptr, &pair));
    expect_success(secp256k1_xonly_pubkey_serialize(curve(), signer.key_.bytes.data(), &point));
    return signer;
}

Signer Signer::from_seed(std::string_view seed) { return from_secret(sha256(seed)).value(); }

Signature Signer::sign(const Digest& message, const Digest& auxiliary) const {
    const auto pair = std::bit_cast<secp256k1_keypair>(pair_);
    Signature signature;
    expect_success(secp256k1_schnorrsig_sign32(curve(), signature.data(), message.data(), &pair, auxiliary.data()));
    return signature;
}

}  // namespace sanki::nostr
