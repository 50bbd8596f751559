#include "suite/verify/nip19.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "suite/support/text.hpp"

namespace sanki::nostr {
namespace {

constexpr std::size_t typed_bytes_quoted = 80;

/// In lower case, and without `nostr:` (NIP-21).
std::string plain_spelling(std::string_view text) {
    constexpr std::string_view scheme = "nostr:";
    std::string plain(text);
    for (char& letter : plain) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return plain.starts_with(scheme) ? plain.substr(scheme.size()) : plain;
}

/// The checksum of BIP-173, five bits at a time.
class Bech32Checksum {
  public:
    explicit Bech32Checksum(std::string_view prefix) {
        for (const unsigned char letter : prefix) add(letter >> 5U);
        add(0);
        for (const unsigned char letter : prefix) add(letter & 31U);
    }

    void add(std::uint32_t group) {
        constexpr std::array<std::uint32_t, 5> generator{0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3};
        const std::uint32_t top = sum_ >> 25U;
        sum_ = ((sum_ & 0x1ffffffU) << 5U) ^ group;
        for (std::size_t bit = 0; bit < generator.size(); ++bit) sum_ ^= ((top >> bit) & 1U) * generator[bit];
    }

    bool is_right() const { return sum_ == 1; }

  private:
    std::uint32_t sum_ = 1;
};

std::optional<std::string> bech32_bytes(std::string_view prefix, std::string_view data) {
    constexpr std::string_view alphabet = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
    constexpr std::size_t checksum_groups = 6;
    Bech32Checksum checksum(prefix);
    std::string bytes;
    std::uint32_t bits = 0;
    std::uint32_t bit_count = 0;
    for (std::size_t place = 0; place < data.size(); ++place) {
        const std::size_t group = alphabet.find(data[place]);
        if (group == std::string_view::npos) return std::nullopt;
        checksum.add(static_cast<std::uint32_t>(group));
        if (place + checksum_groups >= data.size()) continue;
        bits = ((bits & 0xffU) << 5U) | static_cast<std::uint32_t>(group);
        bit_count += 5;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes += static_cast<char>(bits >> bit_count);
    }
    return checksum.is_right() ? std::optional(bytes) : std::nullopt;
}

/// The entries of one type among those of an `nevent` or an `nprofile`, each a type, a length and a value.
std::vector<std::string> values_of_type(std::string_view entries, char type) {
    std::vector<std::string> values;
    while (entries.size() >= 2) {
        const std::size_t length = static_cast<unsigned char>(entries[1]);
        if (length + 2 > entries.size()) return {};
        if (entries[0] == type) values.emplace_back(entries.substr(2, length));
        entries.remove_prefix(length + 2);
    }
    return values;
}

template <class Bytes>
Result<Bytes> parse_typed(std::string_view text, std::string_view expected) {
    if (const auto hex = Bytes::parse(plain_spelling(text))) return *hex;
    if (looks_like_nip19(text)) {
        const auto address = parse_nip19(text);
        if (!address) return tl::unexpected(address.error());
        if (const auto* bytes = std::get_if<Bytes>(&address->subject)) return *bytes;
    }
    return tl::unexpected(fmt::format("expected {}, not {}", expected, printable(text, typed_bytes_quoted)));
}

}  // namespace

bool looks_like_nip19(std::string_view text) {
    const std::string plain = plain_spelling(text);
    return std::ranges::any_of(std::array{"note1", "nevent1", "npub1", "nprofile1", "naddr1", "nsec1"},
                               [&](const char* start) { return plain.starts_with(start); });
}

Result<Address> parse_nip19(std::string_view text) {
    constexpr char subject_type = 0;
    constexpr char relay_type = 1;
    const std::string plain = plain_spelling(text);
    const std::string prefix = plain.substr(0, plain.find('1'));
    if (prefix == "nsec")
        return tl::unexpected<std::string>("an nsec is a secret key: keep it safe, and give its npub");
    const auto refusal = [&](std::string_view why) {
        return tl::unexpected(fmt::format("{} {}", printable(text, typed_bytes_quoted), why));
    };
    const bool is_key = prefix == "npub" || prefix == "nprofile";
    if (prefix == plain || (!is_key && prefix != "note" && prefix != "nevent"))
        return refusal("is not a note, an nevent, an npub or an nprofile");
    const auto bytes =
        plain.size() <= max_nip19_bytes ? bech32_bytes(prefix, plain.substr(prefix.size() + 1)) : std::nullopt;
    if (!bytes) return refusal("is mistyped or cut short: its checksum is wrong");

    const bool has_entries = prefix == "nevent" || prefix == "nprofile";
    const auto subjects = has_entries ? values_of_type(*bytes, subject_type) : std::vector{*bytes};
    EventId id;
    if (subjects.size() != 1 || subjects[0].size() != id.bytes.size()) return refusal("does not hold one id or key");
    std::ranges::copy(subjects[0], id.bytes.begin());
    if (is_key) return Address{PublicKey{id.bytes}};
    return Address{id, has_entries ? values_of_type(*bytes, relay_type) : std::vector<std::string>()};
}

Result<EventId> parse_typed_id(std::string_view text) {
    return parse_typed<EventId>(text, "an event id: 64 hex digits, note1… or nevent1…, in UTF-8");
}

Result<PublicKey> parse_typed_key(std::string_view text) {
    return parse_typed<PublicKey>(text, "a public key: 64 hex digits, npub1… or nprofile1…");
}

}  // namespace sanki::nostr
