#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sanki {

/// Lower-case hex.
std::string to_hex(std::span<const std::uint8_t> bytes);

/// Fills `bytes` from exactly twice as many lower-case hex digits, and returns false for any other text.
bool read_hex(std::string_view text, std::span<std::uint8_t> bytes);

/// 32 bytes, ordered as unsigned from the left (MODEL-4).
template <class Tag>
struct Bytes32 {
    std::array<std::uint8_t, 32> bytes{};

    /// Reads the form of ABI-17.
    static std::optional<Bytes32> parse(std::string_view text) {
        Bytes32 value;
        return read_hex(text, value.bytes) ? std::optional(value) : std::nullopt;
    }
    /// One byte, repeated: the spec's "#0a".
    static Bytes32 filled(std::uint8_t byte) {
        Bytes32 value;
        value.bytes.fill(byte);
        return value;
    }
    std::string hex() const { return to_hex(bytes); }

    friend bool operator==(const Bytes32&, const Bytes32&) = default;
    friend std::strong_ordering operator<=>(const Bytes32& left, const Bytes32& right) {
        // Real ids differ in their first bytes, which spares a call.
        if (const auto order = left.head() <=> right.head(); order != 0) return order;
        return std::memcmp(left.bytes.data(), right.bytes.data(), left.bytes.size()) <=> 0;
    }

  private:
    std::uint32_t head() const {
        return std::uint32_t{bytes[0]} << 24 | std::uint32_t{bytes[1]} << 16 | std::uint32_t{bytes[2]} << 8 | bytes[3];
    }
};

using EventId = Bytes32<struct EventIdTag>;
using PublicKey = Bytes32<struct PublicKeyTag>;

}  // namespace sanki
