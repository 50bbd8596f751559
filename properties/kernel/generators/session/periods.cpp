#include "properties/kernel/generators/session/periods.hpp"

#include <algorithm>

namespace sanki {

Period period_of(const PeriodFields& fields) {
    const Seconds duration{*fields.duration};
    const Seconds increment{*fields.increment};
    switch (*fields.form) {
        case PeriodForm::Bank: return {std::max(duration, Seconds{1}), std::nullopt, std::nullopt};
        case PeriodForm::BankWithIncrement: return {std::max(duration, Seconds{1}), increment, std::nullopt};
        case PeriodForm::Quota: return {duration, increment, *fields.plies};
        case PeriodForm::TimePerPly: break;
    }
    return {Seconds{0}, increment, *fields.plies};
}

std::vector<PeriodFields> draw_time_control(Random& random) {
    std::vector<PeriodFields> periods(random.pick<std::size_t>({{1, 40}, {2, 35}, {3, 20}, {4, 5}}));
    for (PeriodFields& period : periods) {
        period.form = random.pick<PeriodForm>({{PeriodForm::Bank, 25},
                                               {PeriodForm::BankWithIncrement, 35},
                                               {PeriodForm::Quota, 28},
                                               {PeriodForm::TimePerPly, 12}});
        period.duration = random.pick<std::int64_t>({{600, 6},
                                                     {60, 10},
                                                     {10, 10},
                                                     {1, 3},
                                                     {2, 3},
                                                     {5, 5},
                                                     {30, 8},
                                                     {300, 4},
                                                     {86'400, 2},
                                                     {0, 2},
                                                     {std::int64_t{1} << 32, 1},
                                                     {time_limit - 1, 1}});
        period.increment = random.pick<std::int64_t>(
            {{3, 14}, {0, 8}, {1, 5}, {10, 12}, {30, 8}, {100, 5}, {std::int64_t{1} << 31, 1}, {time_limit - 1, 1}});
        period.plies = random.pick<std::int64_t>({{1, 12}, {2, 14}, {3, 8}, {4, 3}, {40, 2}, {count_limit - 1, 1}});
    }
    return periods;
}

}  // namespace sanki
