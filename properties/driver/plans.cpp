#include "properties/driver/plans.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidcheck/Random.h>
#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrinkable/Create.h>

#include <algorithm>
#include <bit>
#include <ostream>

namespace sanki {
namespace {

/// One way to simplify a plan. Edits are tried in the order in which they compare.
struct PlanEdit {
    enum class Kind : std::uint8_t { Drop, Clear, Lower };

    Kind kind = Kind::Drop;
    std::size_t fineness = 0;  ///< Of a drop: the greater, the fewer choices go.
    std::size_t place = 0;     ///< Counted from the end, since a change there disturbs the least.
    std::size_t extent = 0;    ///< The number of choices dropped, or the index of the value lowered.
    std::uint8_t value = 0;

    auto operator<=>(const PlanEdit&) const = default;
};

void add_drops(const Plan& plan, std::vector<PlanEdit>& edits) {
    for (std::size_t run = std::bit_floor(plan.size()); run > 0; run /= 2) {
        // Turns come in pairs, which may start anywhere.
        const std::size_t stride = run == 2 ? 1 : run;
        for (std::size_t place = 0; place + run <= plan.size(); place += stride) {
            edits.push_back({PlanEdit::Kind::Drop, static_cast<std::size_t>(std::countl_zero(run)), place, run});
        }
    }
}

void add_lowerings(const Choice& choice, std::size_t place, std::vector<PlanEdit>& edits) {
    if (choice.values != Choice{}.values) edits.push_back({PlanEdit::Kind::Clear, 0, place});
    for (std::size_t index = 0; index < choice.values.size(); ++index) {
        const int value = choice.values[index];
        for (const int lower : {0, 1, 2, std::max(3, value / 2)}) {
            if (lower >= value) break;
            edits.push_back({PlanEdit::Kind::Lower, 0, place, index, static_cast<std::uint8_t>(lower)});
        }
    }
}

Plan edited(Plan plan, const PlanEdit& edit) {
    const auto end = plan.end() - static_cast<std::ptrdiff_t>(edit.place);
    switch (edit.kind) {
        case PlanEdit::Kind::Drop: plan.erase(end - static_cast<std::ptrdiff_t>(edit.extent), end); break;
        case PlanEdit::Kind::Clear: end[-1].values = {}; break;
        case PlanEdit::Kind::Lower: end[-1].values[edit.extent] = edit.value; break;
    }
    return plan;
}

/// Its shrinks go round from the edit that made it. Starting afresh after each success would be quadratic.
rc::Shrinkable<Plan> shrinkable_from(Plan start, const PlanEdit& last) {
    return rc::shrinkable::shrink(
        [start = std::move(start)] { return start; },
        [last](const Plan& plan) -> rc::Seq<rc::Shrinkable<Plan>> {
            std::vector<PlanEdit> edits;
            add_drops(plan, edits);
            for (std::size_t place = 0; place < plan.size(); ++place)
                add_lowerings(plan[plan.size() - 1 - place], place, edits);
            std::sort(edits.begin(), edits.end());
            std::rotate(edits.begin(), std::lower_bound(edits.begin(), edits.end(), last), edits.end());
            return rc::seq::map(rc::seq::fromContainer(std::move(edits)),
                                [plan](const PlanEdit& edit) { return shrinkable_from(edited(plan, edit), edit); });
        });
}

}  // namespace

rc::Shrinkable<Plan> shrinkable_plan(Plan plan) { return shrinkable_from(std::move(plan), {}); }

rc::Gen<Plan> plans(Plan (*draw)(Random&, unsigned size)) {
    return [draw](const rc::Random& source, int size) {
        Random random(rc::Random(source).next());
        return shrinkable_plan(draw(random, std::min(static_cast<unsigned>(size), max_plan_size)));
    };
}

std::ostream& operator<<(std::ostream& out, const Choice& choice) {
    return out << fmt::format("{}({})", choice.kind, fmt::join(choice.values, " "));
}

}  // namespace sanki
