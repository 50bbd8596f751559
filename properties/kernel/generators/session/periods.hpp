#pragma once

#include <vector>

#include "engine/session/session.hpp"
#include "properties/harness/fields.hpp"
#include "properties/harness/random.hpp"

namespace sanki {

enum class PeriodForm : std::uint8_t { Bank, BankWithIncrement, Quota, TimePerPly, Last = TimePerPly };

inline constexpr std::array<std::int64_t, 12> period_durations{
    600, 60, 10, 1, 2, 5, 30, 300, 86'400, 0, std::int64_t{1} << 32, time_limit - 1};
inline constexpr std::array<std::int64_t, 8> period_increments{
    3, 0, 1, 10, 30, 100, std::int64_t{1} << 31, time_limit - 1};
inline constexpr std::array<std::int64_t, 6> period_quotas{1, 2, 3, 4, 40, count_limit - 1};

/// A period of a time control, in the plans of sessions and of primitives.
struct PeriodFields {
    Among<PeriodForm> form{};
    OneOf<period_durations> duration{};
    OneOf<period_increments> increment{};
    OneOf<period_quotas> plies{};
};

/// Always valid (CLOCK-2).
Period period_of(const PeriodFields& fields);

std::vector<PeriodFields> draw_time_control(Random& random);

}  // namespace sanki
