#include <algorithm>

#include "properties/kernel/laws/asking.hpp"
#include "properties/kernel/laws/laws.hpp"

namespace sanki {
namespace {

Finding flags_are_monotone(Probe& probe, const PrimitiveCase& built) {
    for (abi::ChargeClock request : built.charges) {
        if (request.clock.period >= std::ssize(request.time_control)) continue;
        const Seconds spent = request.elapsed;
        const auto flags = [&](Seconds elapsed) {
            request.elapsed = std::min(elapsed, Seconds{time_limit - 1});
            return ask(probe, request).at("kind") == "flagged";
        };
        if (flags(Seconds{0})) return Violation{"a clock flags on a charge of 0"};
        if (!flags(spent)) continue;
        if (!flags(spent + Seconds{1}) || !flags(spent + Seconds{std::int64_t{1} << 32}))
            return Violation{"a clock flags on one charge and not on a larger one"};
    }
    return {};
}

Finding charges_add_up(Probe& probe, const PrimitiveCase& built) {
    if (!built.timings) return {};
    const Json response = ask(probe, *built.timings);
    Instant latest = built.timings->start;
    for (const Instant timing : built.timings->timings) latest = std::max(latest, timing);
    std::uint64_t sum = 0;
    for (const Seat seat : seats) {
        for (const Json& charge : response.at(std::string(name(seat)))) sum += charge.get<std::uint64_t>();
    }
    if (response.at("anchor") != unix_seconds(latest))
        return Violation{"the anchor is not the latest of t₀ and the timings"};
    return unless(sum == static_cast<std::uint64_t>((latest - built.timings->start).count()),
                  "the charges do not sum to anchor − t₀");
}

}  // namespace

std::vector<Law> primitive_laws() {
    return {
        {"LAW-14-charges",
         "The charges of a chain sum to its anchor less t₀.",
         {"LAW-14", "TIME-8"},
         {"charges"},
         about(charges_add_up)},
        {"LAW-15",
         "A clock that flags on a charge flags on every larger one, and none flags on 0.",
         {"LAW-15", "CLOCK-11"},
         {"clock"},
         about(flags_are_monotone)},
    };
}

}  // namespace sanki
