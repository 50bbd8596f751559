#include "suite/run/diagnosis.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "suite/run/ranking.hpp"
#include "suite/support/rule_id.hpp"

namespace sanki {
namespace {

/// A file of one's own may cite any number of rules, and each round reads all the failures that are left.
constexpr std::size_t most_bugs = 400;
constexpr std::size_t rules_blamed = 3;
/// With less, a rule's marks are too weak a sign of a second bug, if the first can account for most of their failures.
constexpr double convincing_precision = 0.3;

struct Bug {
    std::string rule;
    std::vector<std::size_t> failures{};
};

std::vector<std::size_t> places_with(std::span<const Failure> failures, Outcome outcome) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < failures.size(); ++place) {
        if (failures[place].outcome == outcome) places.push_back(place);
    }
    return places;
}

/// The bug that the suspect's failures belong to: an earlier one that accounts for them, or else a new one. Those
/// that do not rest on its rule are taken out of the suspect.
Bug& bug_for(Suspect& suspect, const Ranking& ranking, std::vector<Bug>& bugs) {
    for (Bug& bug : bugs) {
        const auto is_apart = [&](std::size_t place) { return !ranking.rests_on(place, bug.rule); };
        const auto apart = std::ranges::count_if(suspect.failures, is_apart);
        if (apart > 0 && (suspect.precision >= convincing_precision || 2 * apart > std::ssize(suspect.failures)))
            continue;
        std::erase_if(suspect.failures, is_apart);
        return bug;
    }
    return bugs.emplace_back(Bug{suspect.rule});
}

/// Gives the likeliest rule its failures, and so on with the rest. Returns those that no rule accounts for.
std::vector<std::size_t> find_bugs(std::vector<std::size_t> left, const Ranking& ranking, std::vector<Bug>& bugs) {
    while (bugs.size() < most_bugs) {
        std::vector<Suspect> suspects = ranking.suspects_among(left);
        if (suspects.empty()) break;
        Suspect& suspect = suspects.front();
        Bug& bug = bug_for(suspect, ranking, bugs);
        bug.failures.insert(bug.failures.end(), suspect.failures.begin(), suspect.failures.end());
        std::erase_if(left, [&](std::size_t place) { return std::ranges::binary_search(suspect.failures, place); });
    }
    return left;
}

FailureGroup group_of(const Bug& bug, const Ranking& ranking, std::vector<Failure>& failures) {
    FailureGroup group{bug.rule, failures[bug.failures.front()].outcome};
    const std::vector<Suspect> suspects = ranking.suspects_among(bug.failures);
    if (!suspects.empty() && suspects.front().rule == bug.rule) group.circumstance = suspects.front().circumstance;
    std::vector<std::string> blamed;
    if (!bug.rule.empty()) blamed.push_back(bug.rule);
    for (const Suspect& suspect : suspects) {
        const auto sharing = std::ranges::count_if(
            bug.failures, [&](std::size_t place) { return ranking.rests_on(place, suspect.rule); });
        if (blamed.size() < rules_blamed && 2 * sharing >= std::ssize(bug.failures)) add_rules(blamed, {suspect.rule});
    }
    for (const std::size_t place : bug.failures) {
        Failure& failure = failures[place];
        (failure.outcome == group.outcome ? group.cases : group.warnings) += failure.cases;
        if (failure.outcome != group.outcome) continue;
        add_rules(failure.rules, std::exchange(failure.rules, blamed));
        group.examples.push_back(std::move(failure));
    }
    sort_examples(group);
    return group;
}

}  // namespace

std::vector<FailureGroup> diagnose(std::vector<Failure> failures, const Spectrum& spectrum) {
    const Ranking ranking(failures, spectrum, Ranking::Citations::Counted);
    std::vector<Bug> bugs;
    std::vector<Bug> unexplained;
    for (const Outcome outcome : {Outcome::Failed, Outcome::Warned}) {
        auto left = find_bugs(places_with(failures, outcome), ranking, bugs);
        if (!left.empty()) unexplained.push_back({"", std::move(left)});
    }
    std::ranges::move(unexplained, std::back_inserter(bugs));

    std::vector<FailureGroup> groups;
    groups.reserve(bugs.size());
    for (const Bug& bug : bugs) groups.push_back(group_of(bug, ranking, failures));
    std::ranges::sort(groups, {}, [](const FailureGroup& group) {
        return std::tuple(group.outcome, group.examples.front().realism, ~group.cases, std::string_view(group.rule));
    });
    return groups;
}

std::set<std::string, std::less<>> rules_to_accept(std::span<const Failure> failures, const Spectrum& spectrum) {
    std::vector<std::size_t> failed = places_with(failures, Outcome::Failed);
    // These are listed by their ids, and say nothing of other cases.
    std::erase_if(failed, [&](std::size_t place) {
        return failures[place].is_breakdown() || failures[place].origin == Origin::Protocol;
    });
    std::vector<Bug> bugs;
    if (!failed.empty()) find_bugs(std::move(failed), Ranking(failures, spectrum, Ranking::Citations::Ignored), bugs);
    std::set<std::string, std::less<>> entries;
    for (const Bug& bug : bugs) {
        // Answers that are only spelt wrongly are one check, with an id of its own.
        if (is_rule_id(bug.rule) && bug.rule != "ABI-6") entries.insert(bug.rule + std::string(generated_only));
    }
    return entries;
}

void sort_examples(FailureGroup& group) {
    std::ranges::sort(group.examples, {}, [](const Failure& failure) {
        return std::tuple(!failure.is_shrunk(), failure.realism, failure.evidence.request.size(),
                          std::string_view(failure.id));
    });
}

}  // namespace sanki
