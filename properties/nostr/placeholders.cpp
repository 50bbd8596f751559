#include "properties/nostr/placeholders.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "engine/session/hex.hpp"

namespace sanki::nostr {
namespace {

/// BIP-173
std::string to_bech32(std::string_view prefix, const EventId& id) {
    std::vector<unsigned> groups(52 + 6);
    for (std::size_t bit = 0; bit < 256; ++bit)
        groups[bit / 5] |= (id.bytes[bit / 8] >> (7 - bit % 8) & 1U) << (4 - bit % 5);
    std::uint32_t checksum = 1;
    const auto absorb = [&](unsigned group) {
        constexpr std::array<std::uint32_t, 5> generator{0x3B6A57B2, 0x26508E6D, 0x1EA119FA, 0x3D4233DD, 0x2A1462B3};
        const std::uint32_t top = checksum >> 25;
        checksum = ((checksum & 0x1FFFFFF) << 5) ^ group;
        for (std::size_t bit = 0; bit < 5; ++bit) checksum ^= (top >> bit & 1) * generator[bit];
    };
    for (const unsigned char letter : prefix) absorb(letter >> 5);
    absorb(0);
    for (const unsigned char letter : prefix) absorb(letter & 31);
    for (const unsigned group : groups) absorb(group);
    for (std::size_t place = 0; place < 6; ++place) groups[52 + place] = (checksum ^ 1) >> (25 - 5 * place) & 31;
    std::string text = std::string(prefix) + '1';
    for (const unsigned group : groups) text += "qpzry9x8gf2tvdw0s3jn54khce6mua7l"[group];
    return text;
}

std::optional<std::string> value_of(const Placeholders& known, std::string_view name) {
    if (const auto found = known.values.find(name); found != known.values.end()) return found->second;
    if (name.starts_with("t+") || name.starts_with("t-")) {
        return std::to_string(known.origin + std::stoll(std::string(name.substr(1))));
    }
    if (const auto star = name.rfind('*'); star != std::string_view::npos) {
        std::string repeated;
        for (int count = std::stoi(std::string(name.substr(star + 1))); count > 0; --count)
            repeated += name.substr(0, star);
        return repeated;
    }
    if (name.starts_with('^')) {
        std::string text = value_of(known, name.substr(1)).value_or("");
        for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
        return text;
    }
    const auto colon = name.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const auto id = EventId::parse(value_of(known, name.substr(colon + 1)).value_or(""));
    return id ? std::optional(to_bech32(name.substr(0, colon), *id)) : std::nullopt;
}

}  // namespace

std::string Placeholders::fill(std::string_view text) const {
    std::string filled;
    while (!text.empty()) {
        const auto end = text.starts_with('<') ? text.find('>') : std::string_view::npos;
        const auto value = end == std::string_view::npos ? std::nullopt : value_of(*this, text.substr(1, end - 1));
        filled += value ? std::string_view(*value) : text.substr(0, 1);
        text.remove_prefix(value ? end + 1 : 1);
    }
    return filled;
}

}  // namespace sanki::nostr
