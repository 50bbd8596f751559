#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <iterator>
#include <type_traits>

// The types of the fields of a choice (plan.hpp). Each holds one stored byte, gives every byte a meaning, and converts
// to and from what it means.

namespace sanki {

/// The option that a value stands for.
template <class Range>
constexpr auto option(const Range& options, std::size_t value) {
    return options[value % std::size(options)];
}

/// A number from 0 to 255.
struct Byte {
    std::uint8_t stored = 0;

    constexpr Byte() = default;
    constexpr Byte(std::integral auto number) : stored(static_cast<std::uint8_t>(number)) {}
    constexpr operator std::uint8_t() const { return stored; }
};

/// True if odd.
struct Flag {
    std::uint8_t stored = 0;

    constexpr Flag() = default;
    constexpr Flag(std::same_as<bool> auto set) : stored(set ? 1 : 0) {}
    constexpr Flag(Byte any) : stored(any) {}
    constexpr operator bool() const { return stored % 2 == 1; }
};

/// True for the last of every `count` values.
template <unsigned count>
struct Chance {
    std::uint8_t stored = 0;

    constexpr operator bool() const { return stored % count == count - 1; }
};

/// A member of an enumeration that counts from 0 to its `Last`.
template <class Enum>
struct Among {
    std::uint8_t stored = 0;

    constexpr Among() = default;
    constexpr Among(Enum member) : stored(static_cast<std::uint8_t>(member)) {}
    constexpr Among(Byte any) : stored(any) {}
    constexpr Enum operator*() const { return static_cast<Enum>(stored % (static_cast<unsigned>(Enum::Last) + 1)); }
    constexpr operator Enum() const { return **this; }
};

/// An element of a constant array, the simplest first. It must be made from one of them.
template <const auto& options>
struct OneOf {
    using Option = std::remove_cvref_t<decltype(options[0])>;
    std::uint8_t stored = 0;

    constexpr OneOf() = default;
    constexpr OneOf(Option chosen)
        : stored(static_cast<std::uint8_t>(std::ranges::find(options, chosen) - std::begin(options))) {}
    constexpr OneOf(Byte any) : stored(any) {}
    constexpr Option operator*() const { return option(options, stored); }
    constexpr operator Option() const { return **this; }
};

/// Values that only seed the many small decisions within one choice, or that nothing reads.
template <std::size_t count>
using Bytes = std::array<std::uint8_t, count>;

}  // namespace sanki
