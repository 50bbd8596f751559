// OpenSSL's newer interface obeys the host's configuration, and has no SHA-256 at all under `fips=yes` without the FIPS
// module. The older one reads no configuration.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

#include <stdexcept>

#include "engine/nostr/crypto.hpp"

namespace sanki::nostr {

Digest sha256(std::string_view bytes) {
    SHA256_CTX context;
    Digest digest;
    if (SHA256_Init(&context) != 1 || SHA256_Update(&context, bytes.data(), bytes.size()) != 1 ||
        SHA256_Final(digest.data(), &context) != 1) {
        throw std::runtime_error("SHA-256 failed");
    }
    return digest;
}

}  // namespace sanki::nostr
