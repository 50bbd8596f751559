#include "properties/quaternity/record/record.hpp"

#include <algorithm>
#include <exception>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "engine/abi/request.hpp"
#include "engine/quaternity/check.hpp"
#include "engine/quaternity/operation.hpp"
#include "properties/quaternity/observation.hpp"
#include "properties/quaternity/record/steps.hpp"

namespace sanki::quaternity {
namespace {

std::optional<Snapshot> end_given(Given given, const Snapshot& right) {
    if (given.is_right()) return right;
    try {
        return read_report(given.json()).end;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

Grounds outcome_grounds(const Match& match, Outcome outcome) {
    const Position& position = match.state.position;
    const Seating& seating = position.seating;
    const bool has_move = has_basic_move(position, seating.turn);
    Grounds grounds;
    grounds.add_if(outcome != Outcome::InProgress || !has_move, "QEND-1", "the first line that holds",
                   detail_of(outcome, has_move, seating.active_players(), seating.status.count(Status::Frozen) > 0));
    grounds.add_if(outcome == Outcome::Unresolved, "QGUARD-3", "the position is stuck");
    grounds.add_if(!has_move && in_check(position, seating.turn), "QEND-3", "the player on turn is mated already");
    grounds.add_if(outcome == Outcome::InProgress, "QEND-2", "nothing else ends a match",
                   std::ranges::count(match.history, match.state) > 1);
    return grounds;
}

class MatchRetracing {
  public:
    MatchRetracing(Record& record, Match match) : record_(record), match_(std::move(match)) {}

    bool check_action(const Action& action, Given given) {
        const Step step = take_step(match_, action);
        const std::string_view right = name(result_of(step.refusal));
        Grounds grounds = decision_grounds(step);
        if (is<Undo>(action)) grounds.add_indirect(entries_);
        if (!record_.check("action", (given.text_or(right) == "applied") == step.applied(), grounds)) return false;
        if (!step.applied() && !record_.check("refusal", given.is(right), refusal_grounds(step))) return false;

        // The response shows nothing of the state between two actions.
        const Consequences consequences = consequences_of(step);
        for (const auto aspect :
             {&Consequences::pieces, &Consequences::turn, &Consequences::offer, &Consequences::outcome}) {
            record_.assume(consequences.*aspect);
            (so_far_.*aspect).add(consequences.*aspect);
        }
        const auto* response = std::get_if<Respond>(&action);
        entries_.add(step.applied() ? "QUNDO-1" : "QORDER-1", "an applied action adds one entry",
                     detail_of(action.index(), response != nullptr && response->accept, !step.batches.empty()));
        if (is<Undo>(action)) record_.assume(entries_);
        return true;
    }

    void check_end(Given given, bool is_from_opening) {
        const Snapshot right = snapshot_of(match_);
        const auto end = end_given(given, right);
        if (!end) return;
        const Seating& seating = right.position.seating;
        const Seating& other = end->position.seating;
        so_far_.pieces.add_if(so_far_.pieces.empty(), is_from_opening ? "QBOARD-6" : "QJSON-1", "the pieces start so");
        so_far_.turn.add_if(so_far_.turn.empty(), "QTURN-1", "the turn advances");
        so_far_.outcome.add(outcome_grounds(match_, right.outcome));
        const bool same_pieces = end->position.pieces == right.position.pieces && other.control == seating.control &&
                                 other.status == seating.status;
        if (record_.check("pieces", same_pieces, so_far_.pieces) &&
            record_.check("turn", other.turn == seating.turn, so_far_.turn) &&
            record_.check("offer", end->offer == right.offer, so_far_.offer)) {
            record_.check("history", end->history == right.history, entries_);
            record_.check("outcome", end->outcome == right.outcome && end->winner == right.winner, so_far_.outcome);
        }
    }

  private:
    Record& record_;
    Match match_;
    Consequences so_far_;
    Grounds entries_;  ///< Of the history.
};

}  // namespace

Record retrace_match(std::string_view text, Given given) {
    Record record;
    const auto request =
        abi::decode_request(text).and_then([&](const auto& /*strict*/) { return decode_request(parse_json(text)); });
    auto match = request.and_then(begin_match);
    if (!match) {
        record.check_refusal(match.error(), given);
        return record;
    }
    Grounds form;
    form.add("QJSON-7", "the form of the response");
    form.add_indirect("QJSON-6", "the start is valid", request->start.has_value());
    record.set_form(form);
    MatchRetracing retracing(record, std::move(*match));
    const Given results = given["ok"]["results"];
    if (!results.is_there(true)) return record;
    for (std::size_t place = 0; place < request->actions.size(); ++place) {
        if (!retracing.check_action(request->actions[place], results[place])) return record;
    }
    retracing.check_end(given, !request->start);
    return record;
}

}  // namespace sanki::quaternity
