#include "properties/kernel/generators/session/clock_coverage.hpp"

#include <algorithm>

namespace sanki {

void add_charge_classes(const TimeControl& control, const Clock& clock, Seconds spent, Classes& classes) {
    if (clock.period >= std::ssize(control)) return static_cast<void>(classes.emplace_back("clock/no-such-period"));
    const Period& period = control[clock.period];
    const bool last = clock.period + 1 == std::ssize(control);
    const auto charged = charge(control, clock, spent);
    const auto note = [&](bool reached, const char* name) {
        if (reached) classes.push_back(std::string(period.plies ? "clock/quota/" : "clock/bank/") + name);
    };
    note(spent == Seconds{0}, "free");
    note(charged && !charge(control, clock, spent + Seconds{1}), "last-second");
    note(!charged && charge(control, clock, spent - Seconds{1}), "one-second-late");
    if (period.plies) {
        const bool ends = charged && clock.plies_in_period + 1 >= *period.plies;
        note(charged && spent > clock.remaining, "increment-spent");
        note(ends, last ? "renewed" : "next-period");
        note(!charged && !last, "flags-before-last-period");
    } else {
        note(spent == clock.remaining && !last, "emptied");
        note(charged && charged->period == clock.period + 1, "rollover");
        note(charged && charged->period > clock.period + 1, "rollover-twice");
    }
}

Classes charge_classes() {
    return {"clock/bank/free",
            "clock/bank/last-second",
            "clock/bank/one-second-late",
            "clock/bank/emptied",
            "clock/bank/rollover",
            "clock/bank/rollover-twice",
            "clock/quota/free",
            "clock/quota/last-second",
            "clock/quota/one-second-late",
            "clock/quota/renewed",
            "clock/quota/increment-spent",
            "clock/quota/next-period",
            "clock/quota/flags-before-last-period"};
}

Classes classes_of(const PrimitiveCase& built) {
    Classes classes;
    for (const abi::ChargeClock& request : built.charges)
        add_charge_classes(request.time_control, request.clock, request.elapsed, classes);
    for (std::string& name : classes) name.insert(0, "alone/");
    if (built.selection) {
        const auto& [boundary, cap, candidates] = *built.selection;
        const auto selected = select_bare(candidates, boundary, cap);
        classes.emplace_back(selected ? "alone/select/applied" : "alone/select/unfilled");
        if (selected != select_bare(candidates, boundary, cap + 1)) classes.emplace_back("alone/select/cap-decides");
    }
    if (built.timings && !std::is_sorted(built.timings->timings.begin(), built.timings->timings.end())) {
        classes.emplace_back("alone/charges/premove");
    }
    return distinct(std::move(classes));
}

Classes primitive_classes() {
    Classes classes = charge_classes();
    classes.insert(classes.end(), {"clock/no-such-period", "select/applied", "select/unfilled", "select/cap-decides",
                                   "charges/premove"});
    for (std::string& name : classes) name.insert(0, "alone/");
    return distinct(std::move(classes));
}

}  // namespace sanki
