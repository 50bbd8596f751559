#include "suite/support/sha256.hpp"

#include "engine/nostr/crypto.hpp"

namespace sanki {

std::string sha256_hex(std::string_view bytes) { return to_hex(nostr::sha256(bytes)); }

}  // namespace sanki
