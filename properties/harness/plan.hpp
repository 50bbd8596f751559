#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace sanki {

/// One small decision. Its family says what each kind means; zero is always the simplest value.
struct Choice {
    std::uint8_t kind = 0;
    std::array<std::uint8_t, 7> values{};

    friend bool operator==(const Choice&, const Choice&) = default;
};

/// Every plan builds a valid case, and dropping a choice or lowering a value gives a simpler one.
using Plan = std::vector<Choice>;

/// Stored plans keep their meaning because what a kind does with its values is never changed: new behaviour is
/// a new kind. The first byte holds the number of kinds that the family had, and each further eight bytes hold
/// a choice, its kind taken modulo that number.
std::vector<std::uint8_t> encode_plan(const Plan& plan, std::uint8_t kinds);

/// A short last choice is padded with zeros. Nothing if the first byte is 0 or more than `kinds`.
std::optional<Plan> decode_plan(std::span<const std::uint8_t> bytes, std::uint8_t kinds);

/// The option that a value stands for.
template <class Range>
constexpr auto option(const Range& options, std::size_t value) {
    return options[value % std::size(options)];
}

}  // namespace sanki
