#include "suite/systems/kernel/explanation/primitives.hpp"

#include <fmt/format.h>

#include <set>
#include <tuple>

#include "suite/systems/kernel/explanation/phrases.hpp"

namespace sanki {
namespace {

Explanation account_only(std::vector<std::string> lines) { return {std::nullopt, {}, std::move(lines)}; }

Reason clock_rule(const abi::ChargeClock& request, const std::optional<Clock>& after) {
    const auto& [control, clock, spent] = request;
    if (clock.period >= std::ssize(control)) return {"CLOCK-10", "it names no period"};
    if (!control[clock.period].plies) {
        if (spent <= clock.remaining)
            return {"CLOCK-4", "the bank covers the charge, and any increment comes after it"};
        return {"CLOCK-5", "the bank runs out, and only later periods can take the rest"};
    }
    if (!after) return {"CLOCK-6", "a quota period cannot be overspent"};
    return after->plies_in_period > 0 ? Reason{"CLOCK-7", "the quota is not yet met"}
                                      : Reason{"CLOCK-8", "the quota is met, and unused time is lost"};
}

}  // namespace

Explanation primitive_explanation(const abi::Select& request) {
    std::vector<BareCandidate> sorted = request.candidates;
    std::ranges::sort(sorted, {}, [](const BareCandidate& each) { return std::tie(each.timing, each.id); });
    std::set<std::string_view> legal_ids;
    for (const BareCandidate& candidate : sorted) {
        if (candidate.legal) legal_ids.insert(candidate.id);
    }
    Explanation explanation = account_only(
        {fmt::format("The boundary is {} and the cap {}. In scan order (SEL-1, SEL-2):", unix_seconds(request.boundary),
                     request.cap)});
    bool filled = false;
    const auto fate_of = [&](const BareCandidate& candidate, std::int64_t place) {
        if (filled) return "a legal candidate is scanned before it (SEL-6)";
        if (place > request.cap) return "beyond the cap (SEL-4)";
        filled = legal_ids.contains(candidate.id);
        return filled ? "selected (SEL-6)" : "illegal (SEL-7)";
    };
    scan_windows<BareCandidate>(sorted, request.boundary, [&](auto window) -> const BareCandidate* {
        std::int64_t place = 0;
        for (const BareCandidate& candidate : window) {
            explanation.lines.push_back(
                fmt::format("  {} {} at {}: {}", candidate.timing < request.boundary ? "premove" : "live   ",
                            abi::excerpt(candidate.id), unix_seconds(candidate.timing), fate_of(candidate, ++place)));
        }
        return nullptr;
    });
    if (!filled) explanation.lines.emplace_back("The slot is unfilled (SEL-6).");
    return explanation;
}

Explanation primitive_explanation(const abi::Elapsed& request) {
    return account_only({fmt::format("From anchor {} to {}, {} s have elapsed; never fewer than 0 (TIME-9).",
                                     unix_seconds(request.anchor), unix_seconds(request.timing),
                                     elapsed(request.anchor, request.timing).count())});
}

Explanation primitive_explanation(const abi::Charges& request) {
    Instant anchor = request.start;
    Explanation explanation = account_only(
        {fmt::format("The anchor starts at {} and never goes back (TIME-8, TIME-9).", unix_seconds(anchor))});
    for (std::size_t length = 0; length < request.timings.size(); ++length) {
        const Instant timing = request.timings[length];
        const Seconds spent = elapsed(anchor, timing);
        anchor += spent;
        explanation.lines.push_back(fmt::format("  {:<6} at {}: charged {} s, anchor {}", name(seat_after(length)),
                                                unix_seconds(timing), spent.count(), unix_seconds(anchor)));
    }
    return explanation;
}

Explanation primitive_explanation(const abi::ChargeClock& request) {
    const auto& [control, clock, spent] = request;
    const auto after = charge(control, clock, spent);
    return account_only(
        {fmt::format("Time control: {}.", phrases::of(control)),
         fmt::format("A clock that shows {} is charged {} s.", phrases::of(clock, control), spent.count()),
         fmt::format("It {}: {}.", after ? "then shows " + phrases::of(*after, control) : "flags",
                     phrases::of(clock_rule(request, after)))});
}

}  // namespace sanki
