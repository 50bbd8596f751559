#include "engine/session/clock.hpp"

#include <algorithm>

namespace sanki {
namespace {

bool is_time(Seconds value) { return value.count() >= 0 && value.count() < time_limit; }

Seconds increment_of(const Period& period) { return period.increment.value_or(Seconds{0}); }

bool is_valid_period(const Period& period) {
    if (!is_time(period.duration) || !is_time(increment_of(period))) return false;
    if (period.plies) return period.increment && *period.plies >= 1 && *period.plies < count_limit;
    return period.duration.count() > 0;
}

/// CLOCK-6 to CLOCK-8
std::optional<Clock> charge_quota(const TimeControl& control, const Clock& clock, Seconds spent) {
    const Period& period = control[clock.period];
    const Seconds available = clock.remaining + increment_of(period);
    if (spent > available) return std::nullopt;
    if (clock.plies_in_period + 1 < *period.plies)
        return Clock{clock.period, clock.plies_in_period + 1, available - spent};
    return fresh_clock(control, std::min<std::int64_t>(clock.period + 1, std::ssize(control) - 1));
}

}  // namespace

bool is_valid(const TimeControl& control) { return !control.empty() && std::ranges::all_of(control, is_valid_period); }

Clock fresh_clock(const TimeControl& control, std::int64_t period) { return {period, 0, control[period].duration}; }

std::optional<Clock> charge(const TimeControl& control, Clock clock, Seconds spent) {
    if (clock.period >= std::ssize(control)) return std::nullopt;  // CLOCK-10
    while (!control[clock.period].plies) {
        if (spent <= clock.remaining) {  // CLOCK-4
            return Clock{clock.period, clock.plies_in_period + 1,
                         clock.remaining - spent + increment_of(control[clock.period])};
        }
        if (clock.period + 1 == std::ssize(control)) return std::nullopt;  // CLOCK-5
        spent -= clock.remaining;
        clock = fresh_clock(control, clock.period + 1);
    }
    return charge_quota(control, clock, spent);
}

Budgets::Budgets(const TimeControl& control) : beyond_remaining_(control.size()) {
    // No charge is longer than `time_limit`, so a budget may stop growing there, and then cannot overflow.
    Seconds fresh_budget_of_next{0};
    for (std::size_t p = control.size(); p-- > 0;) {
        beyond_remaining_[p] = control[p].plies ? increment_of(control[p]) : fresh_budget_of_next;
        fresh_budget_of_next = std::min(control[p].duration + beyond_remaining_[p], Seconds{time_limit});
    }
}

Seconds Budgets::of(const Clock& clock) const { return clock.remaining + beyond_remaining_[clock.period]; }

}  // namespace sanki
