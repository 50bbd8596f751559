#include "suite/run/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "properties/harness/operation.hpp"

namespace sanki {
namespace {

/// Ochiai's score has 2. A bug shows only in some of the cases that rest on its rule, but in none that do not, so
/// leaving failures unexplained counts for more than including passes.
constexpr double power_of_failures = 4;
/// A ground that bears on the wrong part only through an earlier step says a little less.
constexpr double weight_of_indirect = 0.8;
/// Each further ground of a part weighs this much less, which settles ties for the most particular.
constexpr double weight_of_place = 0.999;
/// Each mark is taken to have passed this often besides, so that many rare ones do not add up to a certainty.
constexpr double unseen_passes = 0.3;

double score_of(double weight, double cases, double passes) {
    return std::pow(weight, power_of_failures) / (cases + passes);
}

}  // namespace

Ranking::Ranking(std::span<const Failure> failures, const Spectrum& spectrum, Citations citations) {
    std::unordered_map<Mark, std::size_t, MarkHash> numbers;
    for (const Failure& failure : failures) {
        cases_.push_back(static_cast<double>(failure.cases));
        std::vector<Bearing>& bearings = bearings_.emplace_back();
        const auto add = [&](const Mark& mark, double weight) {
            const auto [entry, is_new] = numbers.try_emplace(mark, marks_.size());
            if (is_new) marks_.push_back({mark, spectrum.passes_with(mark) + unseen_passes});
            bearings.push_back({entry->second, weight * std::pow(weight_of_place, bearings.size())});
        };
        const bool is_cited =
            citations == Citations::Counted || (failure.is_generated() && failure.wrong_parts.empty());
        if (is_cited && !failure.rules.empty()) add({failure.rules.front()}, 1);
        if (failure.wrong_parts.empty()) continue;
        const std::string op = operation_of(failure.evidence.request);
        for (const Ground& ground : failure.wrong_parts.front())
            add(Mark::of(op, ground), ground.is_indirect ? weight_of_indirect : 1);
    }
}

/// Takes the rule's marks, the most telling first, for as long as each raises its score.
Suspect Ranking::suspect_of(std::vector<Bearers>& marks) const {
    const auto precision_of = [&](const Bearers& bearers) {
        return bearers.cases / (bearers.cases + marks_[bearers.mark].passes);
    };
    std::ranges::sort(marks, {},
                      [&](const Bearers& bearers) { return std::pair(-precision_of(bearers), bearers.mark); });
    Suspect suspect{marks_[marks.front().mark].mark.rule};
    std::map<std::size_t, double> weights;
    std::map<std::string_view, double> by_circumstance;
    double weight = 0;
    double cases = 0;
    double passes = 0;
    for (const Bearers& bearers : marks) {
        double more_weight = 0;
        double more_cases = 0;
        for (const auto& [place, own] : bearers.weights) {
            const auto held = weights.find(place);
            more_cases += held == weights.end() ? cases_[place] : 0;
            more_weight += cases_[place] * std::max(0.0, own - (held == weights.end() ? 0 : held->second));
        }
        const CountedMark& counted = marks_[bearers.mark];
        const double score = score_of(weight + more_weight, cases + more_cases, passes + counted.passes);
        if (score <= suspect.score) continue;
        suspect.score = score;
        weight += more_weight;
        cases += more_cases;
        passes += counted.passes;
        by_circumstance[counted.mark.circumstance] += bearers.cases;
        for (const auto& [place, own] : bearers.weights) weights[place] = std::max(weights[place], own);
    }
    suspect.precision = cases / (cases + passes);
    for (const auto& entry : weights) suspect.failures.push_back(entry.first);
    for (const auto& [circumstance, count] : by_circumstance) {
        if (count >= 0.9 * cases) suspect.circumstance = circumstance;
    }
    return suspect;
}

std::vector<Suspect> Ranking::suspects_among(std::span<const std::size_t> places) const {
    std::vector<Bearers> by_mark(marks_.size());
    for (const std::size_t place : places) {
        for (const auto& [mark, weight] : bearings_[place]) {
            Bearers& bearers = by_mark[mark];
            if (!bearers.weights.empty() && bearers.weights.back().first == place) continue;
            bearers.mark = mark;
            bearers.cases += cases_[place];
            bearers.weights.emplace_back(place, weight);
        }
    }
    std::map<std::string_view, std::vector<Bearers>> by_rule;
    for (Bearers& bearers : by_mark) {
        if (!bearers.weights.empty()) by_rule[marks_[bearers.mark].mark.rule].push_back(std::move(bearers));
    }
    std::vector<Suspect> suspects;
    suspects.reserve(by_rule.size());
    for (auto& [rule, marks] : by_rule) suspects.push_back(suspect_of(marks));
    std::ranges::sort(suspects, {},
                      [](const Suspect& suspect) { return std::pair(-suspect.score, std::string_view(suspect.rule)); });
    return suspects;
}

bool Ranking::rests_on(std::size_t place, std::string_view rule) const {
    return std::ranges::any_of(bearings_[place],
                               [&](const Bearing& bearing) { return marks_[bearing.mark].mark.rule == rule; });
}

}  // namespace sanki
