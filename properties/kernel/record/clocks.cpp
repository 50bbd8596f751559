#include <algorithm>
#include <nlohmann/json.hpp>

#include "properties/kernel/record/session.hpp"

namespace sanki::record {

Grounds charge_grounds(const TimeControl& control, Clock clock, Seconds spent) {
    Grounds grounds;
    grounds.add_if(clock.period >= std::ssize(control), "CLOCK-10", "the clock names no period");
    for (int crossed = 0; clock.period < std::ssize(control); ++crossed) {
        const Period& period = control[static_cast<std::size_t>(clock.period)];
        const Seconds increment = period.increment.value_or(Seconds{0});
        const bool is_quota = period.plies.has_value();
        const bool is_last = clock.period + 1 == std::ssize(control);
        const bool earns = increment > Seconds{0};
        const Seconds available = clock.remaining + (is_quota ? increment : Seconds{0});
        const bool needs_increment = spent > clock.remaining && spent <= clock.remaining + increment;
        grounds.add_if(!period.increment, "CLOCK-2", "an absent increment counts as 0",
                       detail_of(clock.period > 0, control.front().increment > Seconds{0}));
        grounds.add_if(spent == available, "CLOCK-9", "exactly the time available is used",
                       detail_of(is_quota, is_last, spent == Seconds{0}));
        grounds.add_if(spent == Seconds{0}, "CLOCK-9", "a charge of 0",
                       detail_of(is_quota, earns, clock.remaining == Seconds{0}));
        grounds.add_if(std::max(clock.remaining + increment, spent).count() >= count_limit, "ABI-29",
                       "a time is past 31 bits");
        if (spent <= available) {
            grounds.add_if(crossed > 0, "CLOCK-5", "the Ply counts where it lands",
                           detail_of(std::min(crossed, 2), is_quota));
            grounds.add_if(needs_increment, "CLOCK-6", "a quota period lends its increment");
            grounds.add_if(!is_quota, "CLOCK-4", "the bank covers the charge", earns);
            if (is_quota) {
                grounds.add(clock.plies_in_period + 1 < *period.plies ? "CLOCK-7" : "CLOCK-8", "a Ply of a quota",
                            detail_of(is_last, spent<available, clock.plies_in_period + 1> * period.plies));
            }
            break;
        }
        grounds.add_if(needs_increment, "CLOCK-4", "the increment cannot be spent on its Ply");
        grounds.add(is_quota ? "CLOCK-6" : "CLOCK-5", "the period is overspent",
                    detail_of(is_last, spent == available + Seconds{1}, clock.plies_in_period > 0));
        if (is_quota || is_last) break;
        spent -= clock.remaining;
        clock = fresh_clock(control, clock.period + 1);
    }
    return grounds;
}

Grounds elapsed_grounds(Instant anchor, Instant at) {
    Grounds grounds;
    grounds.add_if(at < anchor, "TIME-9", "a premove costs nothing");
    grounds.add_if(at == anchor, "TIME-9", "a Ply at the anchor costs nothing");
    grounds.add_if(elapsed(anchor, at).count() >= count_limit, "TIME-9", "the elapsed time is past 31 bits");
    return grounds;
}

bool is_clock(Given given, const Clock& right) {
    return given["period"].is(right.period) && given["plies_in_period"].is(right.plies_in_period) &&
           given["remaining"].is(right.remaining.count());
}

}  // namespace sanki::record
