#include "fuzz/mutators.hpp"

#include "properties/harness/family.hpp"
#include "properties/kernel/generators/position/player.hpp"
#include "properties/kernel/generators/position/setup.hpp"

namespace sanki::fuzz {
namespace {

constexpr std::size_t plies_in_short_game = 10;
constexpr std::size_t short_games_a_long_one = 300;

Plan draw_any_session_plan(Random& random, unsigned size) {
    const auto draw = random.pick<Plan (*)(Random&, unsigned)>(
        {{draw_session_plan, 75}, {draw_conclusion_plan, 15}, {draw_odd_session_plan, 5}, {draw_marathon_plan, 5}});
    return draw(random, size);
}

/// Roughly how many Plies a choice adds to the work.
std::size_t plies_of(const Choice& choice) {
    switch (kind_of(choice)) {
        case GameChoice::Move:
        case GameChoice::Rival:
        case GameChoice::Outsider:
        case GameChoice::Stray: return 1;
        case GameChoice::Flood: return 7;
        case GameChoice::LeadIn: return *choice.as<choice::LeadIn>().length;
        case GameChoice::Run: {
            const auto run = choice.as<choice::Run>();
            if (*run.style >= Style::ToLimit) return move_limit;
            return run.style == Style::Script ? 1 : std::size_t{run.length};
        }
        default: return 0;
    }
}

}  // namespace

PositionCase draw_position_case(Random& random) {
    const auto draw = random.percent(80) ? draw_position_plan : draw_odd_position_plan;
    const auto size = static_cast<unsigned>(random.below(30));
    return build_position(draw(random, size));
}

void mutate_plan(Plan& plan, Plan (*draw)(Random&, unsigned size), Random& random) {
    const auto fresh = [&] {
        const auto size = static_cast<unsigned>(random.below(40));
        return draw(random, size);
    };
    if (plan.empty() || random.percent(15)) {
        plan = fresh();
        return;
    }
    const auto place = plan.begin() + static_cast<std::ptrdiff_t>(random.below(plan.size()));
    std::uint8_t& value = place->values[random.below(place->values.size())];
    enum class Edit : std::uint8_t { Redraw, Nudge, Drop, Swap, Copy, Graft };
    switch (random.pick<Edit>({{Edit::Redraw, 20},
                               {Edit::Nudge, 25},
                               {Edit::Drop, 25},
                               {Edit::Swap, 5},
                               {Edit::Copy, 5},
                               {Edit::Graft, 20}})) {
        case Edit::Redraw: value = random.byte(); break;
        case Edit::Nudge: value = static_cast<std::uint8_t>(value + random.between(-3, 3)); break;
        case Edit::Drop: plan.erase(place); break;
        case Edit::Swap: std::swap(*place, plan[random.below(plan.size())]); break;
        case Edit::Copy: plan.insert(place, random.pick(plan)); break;
        case Edit::Graft:
            if (const Plan donor = fresh(); !donor.empty()) plan.insert(place + 1, random.pick(donor));
    }
}

void mutate_session_plan(Plan& plan, Random& random) {
    mutate_plan(plan, draw_any_session_plan, random);
    if (random.below(short_games_a_long_one) == 0) {
        if (random.percent(30)) plan = draw_marathon_plan(random, max_plan_size);
        return;
    }
    Plan kept;
    std::size_t plies = 0;
    for (const Choice& choice : plan) {
        if (plies + plies_of(choice) > plies_in_short_game) continue;
        plies += plies_of(choice);
        kept.push_back(choice);
    }
    plan = std::move(kept);
}

}  // namespace sanki::fuzz
