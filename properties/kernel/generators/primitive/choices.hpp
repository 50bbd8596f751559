#pragma once

#include "properties/kernel/generators/primitive_plan.hpp"
#include "properties/kernel/generators/session/periods.hpp"

namespace sanki::primitive {

/// How long a charged Ply takes, give or take its offset.
enum class Spending : std::uint8_t {
    Nothing,
    Remaining,
    Budget,
    RemainingAndIncrement,
    IntoNextPeriod,
    IntoNextIncrement,
    HalfTheBudget,
    Over32Bits,
    Last = Over32Bits,
};

inline constexpr std::array charge_offsets{0, 1, -1, 2};
inline constexpr std::array<std::int64_t, 5> boundaries{100, 0, std::int64_t{1} << 31, std::int64_t{1} << 32,
                                                        time_limit - 1};
inline constexpr std::array<std::int64_t, 7> caps{8, 1, 2, 3, 4, 9, count_limit - 1};
inline constexpr std::array candidate_offsets{0, -1, 1, -2, 2, -50};
inline constexpr std::array<std::int64_t, 9> timing_steps{
    5, 0, -1, 1, -7, 60, -500, std::int64_t{1} << 31, (std::int64_t{1} << 32) + 3};
inline constexpr std::array period_counts{20, 300, 20'000};

struct Period {
    static constexpr PrimitiveChoice kind = PrimitiveChoice::Period;
    PeriodFields period{};
};

/// Periods of one second, which come first.
struct ManyPeriods {
    static constexpr PrimitiveChoice kind = PrimitiveChoice::ManyPeriods;
    OneOf<period_counts> count{};
};

/// A request for `clock`. The first three fields pick the state of the clock among those near an edge.
struct Charge {
    static constexpr PrimitiveChoice kind = PrimitiveChoice::Charge;
    Byte period{};
    Byte plies_in_period{};
    Byte remaining{};
    Among<Spending> spending{};
    OneOf<charge_offsets> offset{};
};

struct Window {
    static constexpr PrimitiveChoice kind = PrimitiveChoice::Window;
    OneOf<boundaries> boundary{};  ///< Also the start of the timings.
    OneOf<caps> cap{};
};

struct Candidate {
    static constexpr PrimitiveChoice kind = PrimitiveChoice::Candidate;
    /// The value of `repeat`, modulo 16, that makes it a copy of the candidate before.
    static constexpr int copy = 15;
    OneOf<candidate_offsets> offset{};  ///< From the boundary.
    Flag is_illegal{};
    Byte id_stem{};
    Byte repeat{};
};

struct Timing {
    static constexpr PrimitiveChoice kind = PrimitiveChoice::Timing;
    OneOf<timing_steps> step{};  ///< From the anchor.
};

}  // namespace sanki::primitive
