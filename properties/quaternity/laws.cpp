#include "properties/quaternity/laws.hpp"

#include <algorithm>

#include "properties/quaternity/notation.hpp"
#include "properties/quaternity/observation.hpp"
#include "properties/quaternity/scenario.hpp"
#include "properties/quaternity/step_laws.hpp"
#include "properties/quaternity/symmetry.hpp"

namespace sanki::quaternity {

namespace {

/// The index of one of the steps that pass the test. Which one varies with the length of the match.
std::optional<std::size_t> some_step(const MatchScenario& match, bool (*test)(const Step&)) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < match.steps().size(); ++index) {
        if (test(match.steps()[index])) indices.push_back(index);
    }
    if (indices.empty()) return std::nullopt;
    return option(indices, match.steps().size());
}

Finding check_step(const StepLaw& law, Probe& probe, const MatchScenario& match) {
    const auto index = some_step(match, law.is_telling);
    if (!index) return std::nullopt;
    const Report before = ask_match(probe, match.first_actions(*index));
    const Report after = ask_match(probe, match.first_actions(*index + 1));
    return law.check({before.end, match.steps()[*index].action, after.results.back(), after.end});
}

Finding undo_reverses_one(Probe& probe, const MatchScenario& match) {
    const auto index = some_step(match, [](const Step& step) { return step.applied() && !is<Undo>(step.action); });
    if (!index) return std::nullopt;
    const Report before = ask_match(probe, match.first_actions(*index));
    Request request = match.first_actions(*index + 1);
    request.actions.emplace_back(Undo{});
    const Report undone = ask_match(probe, request);
    if (undone.results[*index] != Result::Applied) return std::nullopt;
    if (undone.results.back() == Result::Applied && undone.end == before.end) return std::nullopt;
    return Violation{"an applied action and an undo do not leave the match as it was"};
}

Finding history_counts_actions(Probe& probe, const MatchScenario& match) {
    if (match.steps().empty()) return std::nullopt;
    const Report report = ask_match(probe, match.request());
    std::size_t recorded = 0;
    std::size_t undone = 0;
    for (std::size_t index = 0; index < report.results.size(); ++index) {
        if (report.results[index] == Result::Applied) ++(is<Undo>(match.steps()[index].action) ? undone : recorded);
    }
    if (report.end.history + undone == recorded) return std::nullopt;
    return Violation{"the history does not have one entry for each applied action that was not undone"};
}

Finding freezes_are_alike(Probe& probe, const MatchScenario& match) {
    if (!some_step(match, [](const Step& step) { return is<Freeze>(step.action); })) return std::nullopt;
    Request recast = match.request();
    for (Action& action : recast.actions) {
        auto* freeze = std::get_if<Freeze>(&action);
        if (freeze != nullptr) freeze->cause = option(freeze_causes, static_cast<std::size_t>(freeze->cause) + 1);
    }
    const Report original = ask_match(probe, match.request());
    if (ask_match(probe, recast) == original) return std::nullopt;
    return Violation{"the match goes differently when one kind of freeze takes the place of another"};
}

Finding seats_are_alike(Probe& probe, const MatchScenario& match) {
    const std::size_t length = match.steps().size();
    if (length == 0) return std::nullopt;
    const Symmetry symmetry{length % 2 == 0, 1 + (length % 3), length % 4};
    const Report original = ask_match(probe, match.request());
    if (ask_match(probe, symmetry(match.request())) == symmetry(original)) return std::nullopt;
    return Violation{"the match goes differently when the board and the seats are turned"};
}

Law match_law(std::string_view id, std::string_view statement, std::string_view rules, decltype(Law::check) check) {
    const std::vector<std::string_view> ids = tokens_of(rules);
    return {std::string("match-").append(id),
            std::string(statement),
            {ids.begin(), ids.end()},
            {std::string(operation_name)},
            std::move(check)};
}

}  // namespace

std::vector<Law> match_laws() {
    std::vector<Law> laws{
        match_law("undo-reverses-one", "One undo reverses exactly one applied action, offer and votes included.",
                  "QUNDO-2 QUNDO-1", on(undo_reverses_one)),
        match_law("history-counts-actions", "The history has one entry for each applied action that is not undone.",
                  "QUNDO-1", on(history_counts_actions)),
        match_law("freezes-are-alike", "Resignation, time loss and walkover have the same effect.", "QFREEZE-1",
                  on(freezes_are_alike)),
        match_law("seats-are-alike", "Turning or mirroring the board and turning the seats changes nothing but names.",
                  "QBOARD-2 QPAWN-1", on(seats_are_alike)),
    };
    for (const StepLaw& law : step_laws()) {
        laws.push_back(match_law(law.id, law.statement, law.rules, [&law](Probe& probe, const Scenario& scenario) {
            return check_step(law, probe, static_cast<const MatchScenario&>(scenario));
        }));
    }
    return laws;
}

}  // namespace sanki::quaternity
