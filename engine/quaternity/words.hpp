#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace sanki::quaternity {

template <std::size_t Count>
using Words = std::array<std::string_view, Count>;

/// An enumeration with an overload of `words`, which spells its values in order.
template <class Enum>
concept Spelled = requires(Enum value) { words(value); };

template <Spelled Enum>
constexpr std::string_view name(Enum value) {
    return words(value)[static_cast<std::size_t>(value)];
}

template <Spelled Enum>
constexpr std::optional<Enum> parse(std::string_view text) {
    constexpr auto spellings = words(Enum{});
    for (std::size_t index = 0; index < spellings.size(); ++index) {
        if (spellings[index] == text) return static_cast<Enum>(index);
    }
    return std::nullopt;
}

}  // namespace sanki::quaternity
