#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sanki {

/// How binding a case is, the most binding first.
enum class Level : std::uint8_t { Required, Abi, Advisory };

inline constexpr std::array levels{Level::Required, Level::Abi, Level::Advisory};

constexpr std::string_view name(Level level) {
    constexpr std::array<std::string_view, 3> names{"required", "abi", "advisory"};
    return names[static_cast<std::size_t>(level)];
}

constexpr std::optional<Level> parse_level(std::string_view text) {
    for (const Level level : levels) {
        if (name(level) == text) return level;
    }
    return std::nullopt;
}

}  // namespace sanki
