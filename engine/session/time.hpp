#pragma once

#include <chrono>
#include <cstdint>

namespace sanki {

using Seconds = std::chrono::seconds;
using Instant = std::chrono::sys_seconds;

/// Instants and durations that enter the engine lie in [0, time_limit) (ABI-15), so no sum overflows (ABI-29).
inline constexpr std::int64_t time_limit = std::int64_t{1} << 40;
/// Steps, periods and counts of Plies lie below this (ABI-16).
inline constexpr std::int64_t count_limit = std::int64_t{1} << 31;

constexpr Instant instant(std::int64_t unix_seconds) { return Instant{Seconds{unix_seconds}}; }
constexpr std::int64_t unix_seconds(Instant at) { return at.time_since_epoch().count(); }

/// TIME-9
constexpr Seconds elapsed(Instant anchor, Instant at) { return at > anchor ? at - anchor : Seconds{0}; }

}  // namespace sanki
