#include "properties/kernel/generators/primitive_plan.hpp"

#include "properties/kernel/generators/session/stage.hpp"
#include "properties/kernel/generators/session/terms.hpp"

namespace sanki {
namespace {

Seconds in_duration_range(Seconds duration) { return std::clamp(duration, Seconds{0}, Seconds{time_limit - 1}); }

abi::ChargeClock charge_of(const TimeControl& control, const Choice& choice) {
    const auto [period_value, count, remaining, mark, offset, unused, also_unused] = choice.values;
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
    const std::array marks{Seconds{0},
                           clock.remaining,
                           budget,
                           clock.remaining + increment,
                           clock.remaining + next.duration,
                           clock.remaining + next.duration + next.increment.value_or(Seconds{0}),
                           budget / 2,
                           Seconds{std::int64_t{1} << 32}};
    return {control, clock, in_duration_range(option(marks, mark) + Seconds{option(std::array{0, 1, -1, 2}, offset)})};
}

/// Ids whose byte order differs from their order as numbers, by length, by case, in a locale or in UTF-16.
std::string id_for(std::uint8_t value, std::size_t serial) {
    constexpr std::array<std::string_view, 10> stems{"a", "b", "c", "B", "10", "9", "ab", "é", "～", "😀"};
    return std::string(option(stems, value)) + std::to_string(serial);
}

}  // namespace

PrimitiveCase build_primitives(const Plan& plan) {
    TimeControl control;
    abi::Select selection{instant(100), candidate_cap, {}};
    for (const Choice& choice : plan) {
        const auto& values = choice.values;
        switch (static_cast<PrimitiveChoice>(choice.kind)) {
            case PrimitiveChoice::Period: control.push_back(period_of(choice)); break;
            case PrimitiveChoice::ManyPeriods:
                if (control.size() < 100)
                    control.insert(control.begin(), option(std::array{20, 300, 20'000}, values[0]),
                                   Period{Seconds{1}, {}, {}});
                break;
            case PrimitiveChoice::Window:
                selection.boundary = instant(option(
                    std::array<std::int64_t, 5>{100, 0, std::int64_t{1} << 31, std::int64_t{1} << 32, time_limit - 1},
                    values[0]));
                selection.cap = option(std::array<std::int64_t, 7>{8, 1, 2, 3, 4, 9, count_limit - 1}, values[1]);
                break;
            default: break;
        }
    }
    if (control.empty()) control.push_back(period_of({}));

    PrimitiveCase built;
    abi::Charges timings{selection.boundary, {}};
    Instant anchor = timings.start;
    for (const Choice& choice : plan) {
        const auto& values = choice.values;
        const auto kind = static_cast<PrimitiveChoice>(choice.kind);
        if (kind == PrimitiveChoice::Charge && built.charges.size() < 8)
            built.charges.push_back(charge_of(control, choice));
        if (kind == PrimitiveChoice::Candidate) {
            const Instant timing =
                in_range(selection.boundary + Seconds{option(std::array{0, -1, 1, -2, 2, -50}, values[0])});
            auto& candidates = selection.candidates;
            const bool repeats = values[3] % 16 == 15 && !candidates.empty();
            candidates.push_back(repeats
                                     ? candidates.back()
                                     : BareCandidate{id_for(values[2], candidates.size()), timing, values[1] % 2 == 0});
        }
        if (kind == PrimitiveChoice::Timing && timings.timings.size() < move_cap) {
            constexpr std::array<std::int64_t, 9> steps{
                5, 0, -1, 1, -7, 60, -500, std::int64_t{1} << 31, (std::int64_t{1} << 32) + 3};
            timings.timings.push_back(in_range(anchor + Seconds{option(steps, values[0])}));
            anchor = std::max(anchor, timings.timings.back());
        }
    }
    if (!selection.candidates.empty()) built.selection = std::move(selection);
    if (!timings.timings.empty() || (built.charges.empty() && !built.selection)) built.timings = std::move(timings);
    return built;
}

Plan draw_primitive_plan(Random& random, unsigned size) {
    Plan plan;
    const unsigned topic = random.weighted({50, 35, 15});
    if (topic == 0) {
        draw_time_control(random, static_cast<std::uint8_t>(PrimitiveChoice::Period), plan);
        if (size > 20 && random.percent(14)) {
            plan.push_back(choose(PrimitiveChoice::ManyPeriods, random.weighted({60, 34, 6})));
            plan.push_back(choose(PrimitiveChoice::Charge, 0, 0, 0, 2, random.below(3)));
            return plan;
        }
        for (int count = 0; count < 4; ++count) plan.push_back(choose_with_seed(random, PrimitiveChoice::Charge));
        return plan;
    }
    plan.push_back(choose_with_seed(random, PrimitiveChoice::Window, random.weighted({70, 6, 8, 8, 8})));
    if (topic == 1 && random.percent(15)) {
        // A crowd of illegal candidates, and a legal one that is scanned just after them.
        const bool anterior = random.percent(50);
        for (int count = random.between(7, 10); count > 0; --count)
            plan.push_back(choose(PrimitiveChoice::Candidate, anterior ? 1 : 0, 1));
        plan.push_back(choose(PrimitiveChoice::Candidate, anterior ? 3 : 2));
        return plan;
    }
    const unsigned illegal_percent = option(std::array{20U, 55U, 85U}, random.below(3));
    // Ids decide only among equal timings. The stems are drawn three at a time, so that like ones meet.
    const bool tied = topic == 1 && random.percent(35);
    const std::size_t first_stem = tied ? random.below(8) : 0;
    const unsigned repeat_percent = random.percent(10) ? 30 : 0;
    const std::uint8_t tie = random.below(2);
    for (std::size_t count = random.below(5 + (size / 5)) + (topic == 1 ? 2 : 0); count > 0; --count) {
        Choice& choice = plan.emplace_back(
            choose_with_seed(random, topic == 1 ? PrimitiveChoice::Candidate : PrimitiveChoice::Timing));
        choice.values[1] = random.percent(illegal_percent) ? 1 : 0;
        choice.values[2] = first_stem + random.below(3);
        if (tied) choice.values[0] = tie;
        choice.values[3] = random.percent(repeat_percent) ? 15 : 0;
    }
    return plan;
}

}  // namespace sanki
