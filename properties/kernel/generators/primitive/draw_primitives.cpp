#include "properties/harness/dice.hpp"
#include "properties/kernel/generators/primitive/choices.hpp"

namespace sanki::primitive {
namespace {

Plan draw_charges(Random& random, unsigned size) {
    Plan plan;
    for (const PeriodFields& period : draw_time_control(random)) plan.emplace_back(Period{period});
    if (size > 20 && random.percent(14)) {
        plan.emplace_back(ManyPeriods{random.pick<int>({{20, 60}, {300, 34}, {20'000, 6}})});
        plan.emplace_back(Charge{.spending = Spending::Budget, .offset = random.pick(std::array{0, 1, -1})});
        return plan;
    }
    for (int count = 0; count < 4; ++count) plan.emplace_back(any_choice<Charge>(random));
    return plan;
}

Window draw_window(Random& random) {
    const auto boundary = random.pick<std::int64_t>(
        {{100, 70}, {0, 6}, {std::int64_t{1} << 31, 8}, {std::int64_t{1} << 32, 8}, {time_limit - 1, 8}});
    return {.boundary = boundary, .cap = Byte(random.byte())};
}

std::vector<Candidate> draw_candidates(Random& random, unsigned size) {
    const unsigned illegal_percent = random.pick(std::array{20U, 55U, 85U});
    // Ids decide only among equal timings. The stems are drawn three at a time, so that like ones meet.
    const bool is_tied = random.percent(35);
    const std::size_t first_stem = is_tied ? random.below(8) : 0;
    const unsigned repeat_percent = random.percent(10) ? 30 : 0;
    const int tie = random.pick(std::array{0, -1});
    std::vector<Candidate> candidates(random.below(5 + (size / 5)) + 2);
    for (Candidate& candidate : candidates) {
        candidate.offset = is_tied ? tie : random.pick(candidate_offsets);
        candidate.is_illegal = random.percent(illegal_percent);
        candidate.id_stem = first_stem + random.below(3);
        candidate.repeat = random.percent(repeat_percent) ? Candidate::copy : 0;
    }
    return candidates;
}

Plan draw_selection(Random& random, unsigned size) {
    Plan plan{draw_window(random)};
    if (random.percent(15)) {
        // A crowd of illegal candidates, and a legal one that is scanned just after them.
        const bool is_anterior = random.percent(50);
        plan.insert(plan.end(), random.between(7, 10), Candidate{.offset = is_anterior ? -1 : 0, .is_illegal = true});
        plan.emplace_back(Candidate{.offset = is_anterior ? -2 : 1});
        return plan;
    }
    for (const Candidate& candidate : draw_candidates(random, size)) plan.emplace_back(candidate);
    return plan;
}

Plan draw_timings(Random& random, unsigned size) {
    Plan plan{draw_window(random)};
    for (std::size_t count = random.below(5 + (size / 5)); count > 0; --count)
        plan.emplace_back(Timing{random.pick(timing_steps)});
    return plan;
}

}  // namespace
}  // namespace sanki::primitive

namespace sanki {

Plan draw_primitive_plan(Random& random, unsigned size) {
    const auto draw = random.pick<Plan (*)(Random&, unsigned)>(
        {{primitive::draw_charges, 50}, {primitive::draw_selection, 35}, {primitive::draw_timings, 15}});
    return draw(random, size);
}

}  // namespace sanki
