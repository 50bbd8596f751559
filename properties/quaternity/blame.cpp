#include "properties/quaternity/blame.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/quaternity/operation.hpp"
#include "properties/quaternity/observation.hpp"
#include "properties/quaternity/trace.hpp"

namespace sanki::quaternity {

namespace {

using Suspects = std::vector<std::string_view>;

constexpr std::size_t max_suspects = 4;

Suspects joined(Suspects first, const Suspects& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Suspects blame_result(const Step& step, Result given) {
    if (given == Result::Unresolved)
        return step.applied() ? Suspects{"QGUARD-2", "QGUARD-1", "QGUARD-4"} : rules_of(step);
    if (!step.applied() || !is<Move>(step.action)) return rules_of(step);
    return joined(step.batches.empty() ? Suspects{} : Suspects{"QBATCH-6"}, joined(rules_of(step), {"QCHECK-1"}));
}

/// Every result is right, but not the state at the end.
Suspects blame_end(const Snapshot& right, const Snapshot& given, const Step& last) {
    const Seating& seating = right.position.seating;
    const bool same_board = right.position.pieces == given.position.pieces;
    if (!last.applied()) return {"QORDER-1", "QEND-1"};
    if (!same_board || seating.control != given.position.seating.control ||
        seating.status != given.position.seating.status) {
        if (is<Freeze>(last.action)) return {"QFREEZE-2", "QFREEZE-1"};
        if (same_board && !last.batches.empty()) return {"QBATCH-4", "QBATCH-3", "QBATCH-2"};
        const bool unexpected_mate = last.batches.empty() && seating.control != given.position.seating.control;
        return unexpected_mate ? Suspects{"QMATE-1", "QMATE-2", "QBATCH-1"} : rules_of(last);
    }
    if (is<Undo>(last.action)) return rules_of(last);
    if (right.offer != given.offer) return is<Move, Pass, Freeze>(last.action) ? Suspects{"QOFFER-5"} : rules_of(last);
    if (seating.turn != given.position.seating.turn) {
        return is<Freeze>(last.action) ? joined({rules_of(last).front()}, {"QTURN-1"}) : Suspects{"QTURN-1", "QPASS-1"};
    }
    if (right.history != given.history) return {"QUNDO-1"};
    if (right.outcome == given.outcome && right.winner == given.winner) return {"QJSON-7"};
    if (right.outcome == Outcome::Unresolved || given.outcome == Outcome::Unresolved) return {"QGUARD-3", "QEND-1"};
    if (last.before.offer && given.outcome == Outcome::DrawAgreed) return {"QOFFER-4", "QOFFER-5"};
    return {"QEND-1", "QEND-2"};
}

Suspects suspects_of(std::string_view text, std::string_view actual) {
    const auto request = decode_request(parse_json(text));
    if (!request) return {"QJSON-5"};
    auto match = begin_match(*request);
    if (!match) return {match.error().rule};
    const Json response = parse_json(actual);
    if (const auto code = error_code(response)) return {code == "invalid_position" ? "QJSON-6" : "QJSON-5"};

    Report given;
    try {
        given = read_report(response);
    } catch (const std::exception&) {
        return {"QJSON-7"};
    }
    if (given.results.size() != request->actions.size()) return {"QJSON-7"};
    std::optional<Step> last;
    for (std::size_t index = 0; index < given.results.size(); ++index) {
        last = take_step(*match, request->actions[index]);
        if (result_of(last->refusal) != given.results[index]) return blame_result(*last, given.results[index]);
    }
    const Snapshot right = snapshot_of(*match);
    if (right == given.end) return {"QJSON-7"};
    if (last) return blame_end(right, given.end, *last);
    if (right.position == given.end.position) return {"QEND-1"};
    return request->start ? Suspects{"QJSON-1", "QEND-3"} : Suspects{"QBOARD-6"};
}

}  // namespace

std::vector<std::string> blame_match(std::string_view request, std::string_view /*expected*/, std::string_view actual) {
    std::vector<std::string> rules;
    for (const std::string_view rule : suspects_of(request, actual)) {
        if (rules.size() < max_suspects && std::ranges::find(rules, rule) == rules.end()) rules.emplace_back(rule);
    }
    return rules;
}

}  // namespace sanki::quaternity
