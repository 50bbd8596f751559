#include <algorithm>

#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/session_rules.hpp"

namespace sanki::model {
namespace {

Seconds increment_of(const Period& period) { return period.increment.value_or(Seconds{0}); }

/// The longest charge that stays in the clock's period (CLOCK-4, CLOCK-6, CLOCK-9).
Seconds available_in(const Period& period, const Clock& clock) {
    if (period.plies || planted("bank-increment-spendable")) return clock.remaining + increment_of(period);
    return planted("exact-bank-overruns") ? clock.remaining - Seconds{1} : clock.remaining;
}

/// CLOCK-4, CLOCK-7 and CLOCK-8, for a charge that is available.
Clock spend(const TimeControl& control, const Period& period, const Clock& clock, Seconds spent) {
    const bool earns = period.plies || spent > Seconds{0} || !planted("premove-earns-no-increment");
    const Seconds left = clock.remaining - spent + (earns ? increment_of(period) : Seconds{0});
    if (!period.plies || clock.plies_in_period + 1 < *period.plies)
        return {clock.period, clock.plies_in_period + 1, left};
    Clock fresh = clock_for_period(control, std::min<std::int64_t>(clock.period + 1, std::ssize(control) - 1));
    if (planted("quota-keeps-unused-time")) fresh.remaining += left;
    return fresh;
}

}  // namespace

Clock clock_for_period(const TimeControl& control, std::int64_t period) {
    return {period, 0, control[static_cast<std::size_t>(period)].duration};
}

std::optional<Clock> clock_after(const TimeControl& control, Clock clock, Seconds spent) {
    if (clock.period >= std::ssize(control)) return std::nullopt;  // CLOCK-10
    if (planted("premove-flags-empty-clock") && clock.remaining == Seconds{0} && spent == Seconds{0})
        return std::nullopt;
    for (int crossed = 0;; ++crossed) {
        const Period& period = control[static_cast<std::size_t>(clock.period)];
        if (spent <= available_in(period, clock)) return spend(control, period, clock, spent);
        if (period.plies && !planted("quota-rolls-over")) return std::nullopt;  // CLOCK-6

        // CLOCK-5
        if (clock.period + 1 == std::ssize(control)) return std::nullopt;
        if (planted("rollover-crosses-one-period") && crossed == 1) return std::nullopt;
        spent -= clock.remaining;
        const std::int64_t count = clock.plies_in_period;
        clock = clock_for_period(control, clock.period + 1);
        if (planted("rollover-keeps-count")) clock.plies_in_period = count;
    }
}

}  // namespace sanki::model
