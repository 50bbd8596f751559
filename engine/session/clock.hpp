#pragma once

#include <optional>
#include <vector>

#include "engine/session/time.hpp"

namespace sanki {

/// CLOCK-1. With `plies` it is a quota period, and without a bank period.
struct Period {
    Seconds duration{};
    std::optional<Seconds> increment;
    std::optional<std::int64_t> plies;

    friend bool operator==(const Period&, const Period&) = default;
};

using TimeControl = std::vector<Period>;

/// CLOCK-1, CLOCK-2, and the ranges of ABI-19. Everything below expects a valid time control.
bool is_valid(const TimeControl& control);

/// CLOCK-3
struct Clock {
    std::int64_t period = 0;
    std::int64_t plies_in_period = 0;
    Seconds remaining{};

    friend bool operator==(const Clock&, const Clock&) = default;
};

Clock fresh_clock(const TimeControl& control, std::int64_t period = 0);

/// The clock after a Ply that took `spent`, or nothing if it flags (CLOCK-4 to CLOCK-10).
std::optional<Clock> charge(const TimeControl& control, Clock clock, Seconds spent);

/// The budgets of CLOCK-11, each found in constant time however many periods there are.
class Budgets {
  public:
    explicit Budgets(const TimeControl& control);

    /// The longest charge that does not flag. The clock must name a period.
    Seconds of(const Clock& clock) const;

  private:
    std::vector<Seconds> beyond_remaining_;
};

}  // namespace sanki
