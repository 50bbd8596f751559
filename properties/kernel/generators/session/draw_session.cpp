#include "properties/kernel/generators/session/terms.hpp"
#include "properties/kernel/generators/session/themes.hpp"
#include "properties/kernel/generators/session_plan.hpp"

namespace sanki {
namespace {

using Theme = void (*)(PlanWriter&);

Plan plan_round(Theme written, Random& random, unsigned size) {
    PlanWriter game(random, size, 50);
    if (written == theme::clocks || random.percent(35)) {
        for (const PeriodFields& period : draw_time_control(random)) game.add(choice::Period{period});
    }
    written(game);
    // `check` and `select_conclusion` may replay with code of their own.
    if (random.percent(20)) game.conclude(game.cutoff_mark());
    return std::move(game.plan);
}

}  // namespace

Plan draw_session_plan(Random& random, unsigned size) {
    const auto written = random.pick<Theme>({{theme::races, 24},
                                             {theme::outsiders, 6},
                                             {theme::only_move, 5},
                                             {theme::study, 4},
                                             {theme::clocks, 15},
                                             {theme::conclusions, 3},
                                             {theme::board_ending, 40},
                                             {theme::special_moves, 9},
                                             {theme::repetition, 11},
                                             {theme::whole_game, 3},
                                             {theme::edge_of_the_cap, 13}});
    return plan_round(written, random, size);
}

Plan draw_ply_race_plan(Random& random, unsigned size) {
    return plan_round(random.percent(75) ? theme::races : theme::edge_of_the_cap, random, size);
}

Plan draw_conclusion_plan(Random& random, unsigned size) { return plan_round(theme::conclusions, random, size); }

Plan draw_odd_session_plan(Random& random, unsigned size) {
    if (random.percent(10)) {
        PlanWriter game(random, size, 50);
        theme::full_house(game);
        return std::move(game.plan);
    }
    Plan plan = draw_session_plan(random, size);
    draw_oddities(random, plan);
    return plan;
}

Plan draw_marathon_plan(Random& random, unsigned size) {
    PlanWriter game(random, size, 15);
    theme::marathon(game);
    return std::move(game.plan);
}

}  // namespace sanki
