#include "suite/vectors/growth.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "properties/driver/evidence.hpp"
#include "properties/driver/plans.hpp"
#include "properties/driver/schedule.hpp"
#include "properties/harness/operation.hpp"
#include "suite/cases/writer.hpp"
#include "suite/systems/registry.hpp"
#include "suite/vectors/coverage.hpp"
#include "suite/vectors/golden.hpp"

namespace sanki {
namespace {

/// With less room than this, nothing is worth shrinking.
constexpr std::size_t least_useful_room = 1000;

/// One question of one plan.
struct Witness {
    const Family* family = nullptr;
    Plan plan;
    Level level = Level::Required;
    std::string request;
    bool is_sharpest = false;

    /// A case that binds more is better, and then a shorter one.
    std::pair<Level, std::size_t> cost() const { return {level, request.size()}; }
};

std::map<Goal, Witness> find_gaps(const RuleSystem& system, const Coverage& coverage,
                                  std::span<const MissedCell> missed, const GrowthOptions& options) {
    std::map<Goal, Witness> gaps;
    const auto search = [&](const std::optional<DrawnCase>& drawn) {
        if (!drawn) return;
        for (const Question& question : drawn->questions) {
            const Witness witness{drawn->family, drawn->plan, drawn->scenario->level(), question.request,
                                  &question == drawn->questions.data()};
            for (const Goal& goal : coverage.gains(*drawn->scenario, witness.request, witness.is_sharpest)) {
                Witness& best = gaps.try_emplace(goal, witness).first->second;
                if (witness.cost() < best.cost()) best = witness;
            }
        }
    };
    const Schedule schedule(rule_systems(), Scope{});
    for (const MissedCell& cell : missed) search(schedule.draw(options.seed, cell.shown_by));
    for (std::uint64_t index = 0; index < options.cases; ++index) {
        if (&schedule.system_of(options.seed, index) == &system) search(schedule.draw(options.seed, index));
    }
    return gaps;
}

std::optional<Witness> witness_in(const Plan& plan, const Witness& larger, const Goal& goal, const Coverage& coverage) {
    const auto scenario = larger.family->build(plan);
    if (scenario->level() != larger.level) return std::nullopt;
    for (bool is_sharpest = true; const Question& question : scenario->questions()) {
        if (question.request.size() <= larger.request.size() &&
            coverage.meets(goal, *scenario, question.request, is_sharpest)) {
            return Witness{larger.family, plan, larger.level, question.request, is_sharpest};
        }
        is_sharpest = false;
    }
    return std::nullopt;
}

Witness shrunk_witness(Witness witness, const RuleSystem& system, const Goal& goal, const Coverage& coverage) {
    int tries_left = 400;
    for (auto simpler = shrinkable_plan(witness.plan).shrinks(); tries_left > 0; --tries_left) {
        const auto next = simpler.next();
        if (!next) break;
        if (std::optional<Witness> found = witness_in(next->value(), witness, goal, coverage)) {
            witness = std::move(*found);
            simpler = next->shrinks();
        }
    }
    // A request that is cut directly is no longer the sharpest question of a plan, and has none of its classes.
    const auto scenario = witness.family->build(witness.plan);
    const auto still_meets = [&](const std::string& request) {
        return coverage.meets(goal, *scenario, request, false);
    };
    for (int cuts_left = 100; cuts_left > 0; --cuts_left) {
        const std::vector<std::string> simpler = system.simplify(witness.request);
        const auto found = std::ranges::find_if(simpler, still_meets);
        if (found == simpler.end()) break;
        witness.request = *found;
        witness.is_sharpest = false;
    }
    return witness;
}

Case frozen_vector(const Registration& registration, const Witness& witness, const Scenario& scenario,
                   std::span<const Goal> goals) {
    const RuleSystem& system = *registration.system;
    const std::string response = system.reference(witness.request);
    const std::string topic = registration.topic_of(witness.family->name, operation_of(witness.request));
    Case vector = make_case(generated_id(topic, witness.request), witness.request, response);
    vector.level = witness.level;
    vector.pairing = system.pairing_of != nullptr ? system.pairing_of(witness.request) : scenario.pairing();
    vector.note = note_for(goals);
    for (const Goal& goal : goals) {
        if (!goal.rule.empty()) add_rules(vector.rules, {goal.rule});
    }
    add_rules(vector.rules, scenario.rules());
    if (vector.rules.empty()) add_rules(vector.rules, blame(system, {witness.request, response, "{}"}));
    return vector;
}

}  // namespace

Growth grow_vectors(const Registration& registration, std::span<const Case> held, const GrowthOptions& options) {
    const std::vector<MissedCell> missed = missed_cells(*registration.system, held, options.seed, options.cases);
    Coverage coverage(registration, held, missed);
    std::multimap<std::pair<bool, std::size_t>, std::pair<Goal, Witness>> by_worth;  // Faults, then features.
    for (auto& [goal, witness] : find_gaps(*registration.system, coverage, missed, options)) {
        const std::pair worth{goal.fault == nullptr, witness.request.size()};
        by_worth.emplace(worth, std::pair{goal, std::move(witness)});
    }
    std::set<std::string> requests;
    for (const Case& vector : held) requests.insert(vector.request);

    Growth growth{.vectors = {}, .gaps_found = by_worth.size()};
    std::uint64_t room = options.room;
    for (const auto& [worth, gap] : by_worth) {
        if (coverage.has(gap.first)) continue;
        if (room < least_useful_room) {
            ++growth.gaps_left;
            continue;
        }
        const Witness witness = shrunk_witness(gap.second, *registration.system, gap.first, coverage);
        const auto scenario = witness.family->build(witness.plan);
        const std::vector<Goal> goals = coverage.gains(*scenario, witness.request, witness.is_sharpest);
        Case vector = frozen_vector(registration, witness, *scenario, goals);
        const std::size_t bytes = to_json_line(vector).size();
        if (bytes > room) {
            ++growth.gaps_left;
            continue;
        }
        coverage.add(goals);
        if (goals.empty() || !requests.insert(vector.request).second) continue;
        room -= bytes;
        growth.vectors.push_back(std::move(vector));
    }
    return growth;
}

}  // namespace sanki
