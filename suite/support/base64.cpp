#include "suite/support/base64.hpp"

#include <openssl/evp.h>

namespace sanki {

std::string to_base64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4 + 1, '\0');
    text.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()),
                                reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(bytes.size())));
    return text;
}

std::optional<std::string> parse_base64(std::string_view text) {
    std::string bytes(text.size(), '\0');
    const int padded =
        EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                        reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
    const int size = padded - (text.ends_with("==") ? 2 : static_cast<int>(text.ends_with('=')));
    if (size < 0) return std::nullopt;
    bytes.resize(size);
    // OpenSSL lets padding stand anywhere.
    if (to_base64(bytes) != text) return std::nullopt;
    return bytes;
}

}  // namespace sanki
