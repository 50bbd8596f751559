#include "properties/driver/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace sanki {
namespace {

constexpr int max_draws_a_case = 400;
/// Of cases that ask only closed operations. A family has few operations, and its cases may be slow to build.
constexpr int max_idle_draws_a_case = 60;

Random random_for_case(std::uint64_t seed, std::uint64_t index) {
    return Random(Random(seed).next() ^ Random(~index).next());
}

/// Most cases are small, because those are cheap and their failures plain. The large ones come in gradually.
unsigned draw_size(Random& random, std::uint64_t index) {
    const auto ceiling = random.pick<std::uint64_t>({{10, 35}, {30, 30}, {60, 20}, {max_plan_size, 15}});
    return static_cast<unsigned>(random.below(std::min(ceiling, 10 + index / 4) + 1));
}

std::size_t weight_of(const Family& family, std::uint64_t index) {
    // Tenths of a share are fine enough, and rounding up leaves no family out.
    return index < opening_case_count ? static_cast<std::size_t>(std::ceil(10 * family.opening_boost * family.share))
                                      : family.share;
}

}  // namespace

Schedule::Schedule(std::span<const RuleSystem* const> systems, Scope scope) : scope_(std::move(scope)) {
    for (const RuleSystem* system : systems) {
        if (!scope_.has_any_operation(*system)) continue;
        for (const Family& family : system->families) {
            Entry entry{system, &family, {}};
            for (const Law& law : family.laws) {
                if (scope_.has_law(law)) entry.laws.push_back(&law);
            }
            Random trial(0);
            if (family.share == 0 || !draw_from(entry, trial, 0)) continue;
            opening_weight_ += weight_of(family, 0);
            later_weight_ += weight_of(family, opening_case_count);
            entries_.push_back(std::move(entry));
        }
    }
}

const Schedule::Entry& Schedule::pick_entry(Random& random, std::uint64_t index) const {
    const std::size_t total = index < opening_case_count ? opening_weight_ : later_weight_;
    auto entry = entries_.begin();
    for (std::size_t left = random.below(total); left >= weight_of(*entry->family, index); ++entry) {
        left -= weight_of(*entry->family, index);
    }
    return *entry;
}

const RuleSystem& Schedule::system_of(std::uint64_t seed, std::uint64_t index) const {
    Random random = random_for_case(seed, index);
    return *pick_entry(random, index).system;
}

std::optional<DrawnCase> Schedule::draw(std::uint64_t seed, std::uint64_t index) const {
    Random random = random_for_case(seed, index);
    const Entry& entry = pick_entry(random, index);
    return draw_from(entry, random, index);
}

std::optional<DrawnCase> Schedule::draw_from(const Entry& entry, Random& random, std::uint64_t index) const {
    const Family& family = *entry.family;
    const bool screens_plans = !scope_.pairings.empty() && family.pairing_of != nullptr;
    int idle_draws = 0;
    for (int draws = 0; draws < max_draws_a_case && idle_draws < max_idle_draws_a_case; ++draws) {
        DrawnCase drawn{entry.system, &family, family.draw(random, draw_size(random, index))};
        if (screens_plans && !scope_.has_pairing(family.pairing_of(drawn.plan))) continue;
        drawn.scenario = family.build(drawn.plan);
        if (!scope_.has_scenario(*drawn.scenario)) continue;
        drawn.questions = scope_.questions_in(*entry.system, *drawn.scenario);
        const std::size_t turns = std::min<std::size_t>(family.laws_per_case, entry.laws.size());
        if (drawn.questions.empty() && turns == 0) {
            if (!scope_.wants_law) ++idle_draws;
            continue;
        }
        const std::size_t first = turns == 0 ? 0 : random.below(entry.laws.size());
        for (std::size_t turn = 0; turn < turns; ++turn) drawn.laws.push_back(option(entry.laws, first + turn));
        return drawn;
    }
    return std::nullopt;
}

}  // namespace sanki
