#include "properties/kernel/generators/primitive/choices.hpp"
#include "properties/kernel/generators/session/stage.hpp"

namespace sanki {
namespace {

Seconds in_duration_range(Seconds duration) { return std::clamp(duration, Seconds{0}, Seconds{time_limit - 1}); }

abi::ChargeClock charge_of(const TimeControl& control, const primitive::Charge& charge) {
    const auto [period_value, count, remaining, spending, offset] = charge;
    const std::int64_t periods = std::ssize(control);
    // CLOCK-10 is about the period after the last.
    const std::int64_t index = period_value % 32 == 31 ? periods : period_value % periods;
    const Period& period = control[std::min(index, periods - 1)];
    const std::int64_t quota = period.plies.value_or(5);
    const Seconds increment = period.increment.value_or(Seconds{0});
    Clock clock{
        index,
        std::clamp<std::int64_t>(option(std::array{quota * 0, quota - 1, quota - 2, quota, count_limit - 1}, count), 0,
                                 count_limit - 1),
        {}};
    clock.remaining = in_duration_range(option(
        std::array{period.duration, Seconds{7}, Seconds{0}, Seconds{1}, period.duration + increment}, remaining));

    const Seconds budget = index < periods ? Budgets(control).of(clock) : clock.remaining;
    const Period& next = option(control, index + 1);
    // In the order of `Spending`.
    const std::array spans{Seconds{0},
                           clock.remaining,
                           budget,
                           clock.remaining + increment,
                           clock.remaining + next.duration,
                           clock.remaining + next.duration + next.increment.value_or(Seconds{0}),
                           budget / 2,
                           Seconds{std::int64_t{1} << 32}};
    return {control, clock, in_duration_range(option(spans, spending.stored) + Seconds{*offset})};
}

/// Ids whose byte order differs from their order as numbers, by length, by case, in a locale or in UTF-16.
std::string id_for(std::uint8_t value, std::size_t serial) {
    constexpr std::array<std::string_view, 10> stems{"a", "b", "c", "B", "10", "9", "ab", "é", "～", "😀"};
    return std::string(option(stems, value)) + std::to_string(serial);
}

TimeControl control_of(const Plan& plan) {
    TimeControl control;
    for (const Choice& choice : plan) {
        if (choice.is<primitive::Period>()) control.push_back(period_of(choice.as<primitive::Period>().period));
        if (choice.is<primitive::ManyPeriods>() && control.size() < 100) {
            control.insert(control.begin(), *choice.as<primitive::ManyPeriods>().count, Period{Seconds{1}, {}, {}});
        }
    }
    if (control.empty()) control.push_back(period_of({}));
    return control;
}

abi::Select selection_of(const Plan& plan, const primitive::Window& window) {
    abi::Select selection{instant(*window.boundary), *window.cap, {}};
    auto& candidates = selection.candidates;
    for (const auto& [offset, is_illegal, id_stem, repeat] : choices_of<primitive::Candidate>(plan)) {
        const bool is_copy = repeat % 16 == primitive::Candidate::copy && !candidates.empty();
        const Instant timing = in_range(selection.boundary + Seconds{*offset});
        candidates.push_back(is_copy ? candidates.back()
                                     : BareCandidate{id_for(id_stem, candidates.size()), timing, !is_illegal});
    }
    return selection;
}

abi::Charges timings_of(const Plan& plan, Instant start) {
    abi::Charges charges{start, {}};
    Instant anchor = start;
    for (const auto& [step] : choices_of<primitive::Timing>(plan)) {
        if (charges.timings.size() == move_cap) break;
        charges.timings.push_back(in_range(anchor + Seconds{*step}));
        anchor = std::max(anchor, charges.timings.back());
    }
    return charges;
}

}  // namespace

PrimitiveCase build_primitives(const Plan& plan) {
    PrimitiveCase built;
    const TimeControl control = control_of(plan);
    for (const primitive::Charge& charge : choices_of<primitive::Charge>(plan)) {
        if (built.charges.size() < 8) built.charges.push_back(charge_of(control, charge));
    }
    const auto windows = choices_of<primitive::Window>(plan);
    abi::Select selection = selection_of(plan, windows.empty() ? primitive::Window{} : windows.back());
    abi::Charges timings = timings_of(plan, selection.boundary);
    if (!selection.candidates.empty()) built.selection = std::move(selection);
    if (!timings.timings.empty() || (built.charges.empty() && !built.selection)) built.timings = std::move(timings);
    return built;
}

}  // namespace sanki
