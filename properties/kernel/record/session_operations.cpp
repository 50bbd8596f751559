#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <variant>

#include "properties/kernel/record/conclusions.hpp"
#include "properties/kernel/record/position_operations.hpp"
#include "properties/kernel/record/record.hpp"
#include "properties/kernel/record/session.hpp"

namespace sanki::record {
namespace {

/// Each Conclusion that is retraced replays the game, so a right answer is retraced for its first few only.
constexpr std::size_t most_conclusions_retraced = 3;

bool is_verdict(Given given, const Verdict& right) {
    return given["status"].is(name(right.status)) && given["result"]["first"].is(right.scores()[Seat::First]) &&
           given["result"]["second"].is(right.scores()[Seat::Second]);
}

/// False if there is nothing more to check.
bool check_consistency(Record& record, bool is_consistent, Given given, std::string_view rule) {
    if (is_consistent) return true;
    Grounds grounds;
    grounds.add("CHAIN-9", "a legal move cannot be played");
    grounds.add(rule, "a legal move cannot be played");
    record.check("consistency", given["error"]["code"].is("inconsistent"), grounds);
    return false;
}

class StateRetracing {
  public:
    StateRetracing(Record& record, const Replay& replay, Instant cutoff, Given given)
        : record_(record),
          replay_(replay),
          cutoff_(cutoff),
          state_(*replay.state_at(cutoff)),
          course_(replay, cutoff),
          selections_(course_.selections()),
          given_(given) {}

    void run() {
        std::size_t length = 0;
        for (; check_ending(length) && check_slot(length); ++length) {
            if (length == state_.chain.size()) return check_end();
            effects_.add(course_.effect_of(length + 1));
        }
    }

  private:
    /// Whether the game goes on after `length` Plies, or how it ends.
    bool check_ending(std::size_t length) {
        const auto* terminal = length == state_.chain.size() ? std::get_if<Terminal>(&state_.end) : nullptr;
        const std::string_view right = terminal != nullptr ? name(terminal->verdict.status) : "";
        const bool stops_here = given_["chain"][length].is_there(false);
        const std::string_view other = stops_here ? given_["end"]["terminal"]["verdict"]["status"].text_or(right) : "";
        Grounds grounds;
        if (right == other) {
            for (const Status status : statuses) grounds.add(course_.ending_grounds(length, name(status)));
            grounds.add(selections_.offence_grounds(length));
            return record_.check("ending", true, grounds);
        }
        for (const std::string_view status : {right, other}) {
            if (!status.empty()) grounds.add(course_.ending_grounds(length, status));
        }
        grounds.add_if(grounds.empty() && !other.empty() && !parse_status(other), "STATUS-6",
                       "there is no such status");
        if (right == "timeout" || other == "timeout") {
            grounds.add_if(other == "timeout" && cutoff_ > replay_.deadline_after(length),
                           length < state_.chain.size() ? "CHAIN-3" : "CHAIN-2", "the clock on move has run out");
            if (length > 0) grounds.add_indirect(course_.clock_grounds(seat_after(length - 1), length));
        } else {
            grounds.add_indirect(effects_.all());
        }
        for (std::size_t played = 0; played < length && (right == "movelimit" || other == "movelimit"); ++played)
            grounds.add_indirect(
                irreversibility_grounds(selections_.position_after(played), state_.chain[played].move));

        return record_.check("ending", false, grounds);
    }

    /// Which Ply comes after `length` Plies, and when.
    bool check_slot(std::size_t length) {
        const Link* link = length < state_.chain.size() ? &state_.chain[length] : nullptr;
        const Given given = given_["chain"][length];
        if (link != nullptr ? given["id"].is(link->ply->id.hex()) : given.is_there(false)) {
            for (const PlyAccount* account : selections_.slot_after(length)) {
                if (account->fate != Fate::Selected)
                    record_.check("slot", true, selections_.exclusion_grounds(*account));
            }
            if (link == nullptr) return true;
            record_.check("slot", true, selections_.choice_grounds(length));
            return record_.check("timing", given["at"].is(unix_seconds(link->timing)),
                                 selections_.timing_grounds(link->ply->id, link->ply->created_at));
        }
        const auto id = EventId::parse(given["id"].text_or(""));
        const auto& accounts = selections_.accounts();
        const auto taken = std::ranges::find(accounts, id, [](const PlyAccount& account) { return account.ply->id; });
        Grounds grounds;
        if (taken != accounts.end()) {
            const bool is_of_another_slot =
                taken->half_move && *taken->half_move != std::ssize(state_.chain.first(length)) + 1;
            grounds.add_if(is_of_another_slot, "SLOT-2", "the Ply belongs to another slot");
            if (!is_of_another_slot) grounds = selections_.exclusion_grounds(*taken);
        } else if (link != nullptr) {
            grounds = selections_.choice_grounds(length);
            // Plies that are wrongly let in can fill the window.
            for (const PlyAccount& account : accounts) {
                if (!account.half_move && accounts.size() > candidate_cap)
                    grounds.add_indirect(selections_.exclusion_grounds(account));
            }
        }
        grounds.add_indirect(effects_.all());
        return record_.check("slot", false, grounds);
    }

    void check_end() {
        const std::size_t length = state_.chain.size();
        const bool ends_on_premove = length > 0 && state_.chain.back().timing < state_.chain.back().anchor;
        for (const PlyAccount& account : selections_.accounts()) {
            if (account.fate != Fate::Selected && account.fate < Fate::Twin)
                record_.check("slot", true, selections_.exclusion_grounds(account));
        }
        Grounds grounds;
        if (const auto* terminal = std::get_if<Terminal>(&state_.end)) {
            const Given given = given_["end"]["terminal"];
            grounds.add("CHAIN-5", "the game ends at its last Ply's timing", ends_on_premove);
            record_.check("instant", given["at"].is(unix_seconds(terminal->at)), grounds);
            Grounds result;
            const Seat mover = seat_after(length - 1);
            result.add_if(terminal->verdict.status == Status::Timeout, "CHAIN-3", "the late player loses",
                          detail_of(mover));
            result.add(
                "STATUS-1", "the result of a status",
                detail_of(terminal->verdict.status, mover, replay_.session().terms.position.pairing[opponent(mover)]));
            result.add_indirect(course_.ending_grounds(length, name(terminal->verdict.status)));
            record_.check("result", is_verdict(given["verdict"], terminal->verdict), result);
            return;
        }
        const auto& ongoing = std::get<Ongoing>(state_.end);
        const Given given = given_["end"]["ongoing"];
        grounds.add("CHAIN-2", "the game goes on");
        if (!record_.check("half-move", given["half_move"].is(ongoing.half_move), grounds)) return;
        // A piece that is wrongly placed may be captured later, and one that is wrongly in hand may be dropped.
        Effect effects = effects_;
        effects.hands.add_indirect(effects_.placement);
        effects.placement.add_indirect(effects_.hands);
        check_position(record_, ongoing.position, given["position"], effects,
                       [&](Square square) { return marker_history(square); });

        Grounds anchor;
        anchor.add_if(cutoff_ < replay_.session().terms.start, "CHAIN-8", "the cutoff is before the start");
        anchor.add("TIME-8", "the anchor is the latest timing", ends_on_premove);
        if (!record_.check("anchor", given["anchor"].is(unix_seconds(ongoing.anchor)), anchor)) return;
        for (const Seat seat : seats) {
            Grounds clock = course_.clock_grounds(seat, length);
            clock.add_if(clock.empty(), "CLOCK-3", "the clock is fresh");
            clock.add_if(seat == seat_after(length) && cutoff_ > ongoing.anchor, "CHAIN-2", "the clock is not run on");
            record_.check("clock", is_clock(given["clocks"][name(seat)], ongoing.clocks[seat]), clock);
        }
    }

    /// The last move's grounds for a marker, and if it is wrong the earlier moves' too.
    Grounds marker_history(Square square) const {
        const std::size_t length = state_.chain.size();
        if (length == 0) return {};
        const Position& last = selections_.position_after(length);
        Grounds grounds =
            marker_grounds(selections_.position_after(length - 1), state_.chain.back().move, last, square);
        if (!given_.is_right()) grounds.add_indirect(effects_.markers);
        return grounds;
    }

    Record& record_;
    const Replay& replay_;
    Instant cutoff_;
    NaturalState state_;
    Course course_;
    const Selections& selections_;
    Given given_;
    Effect effects_;  ///< Of the moves so far.
};

/// CONCL-2
Grounds standing_grounds(const Replay& replay, const Conclusion& conclusion) {
    const Terms& terms = replay.session().terms;
    const auto ruling = check_conclusion(replay, conclusion);
    const auto timing = replay.timings().of(conclusion.id, conclusion.created_at);
    Grounds grounds;
    grounds.add_if(timing && *timing <= terms.start, "VERDICT-1", "it is invoked at the start or before",
                   timing == terms.start);
    if (!ruling) {
        grounds.add("CONCL-2", "it has no verdict", detail_of(ruling.error(), timing.has_value()));
        grounds.add({"CONCL-4", "only a pending Conclusion may yet conform", detail_of(ruling.error()),
                     ruling.error() != NoVerdict::Pending});
        if (ruling.error() < NoVerdict::Pending) return grounds;
    }
    grounds.add_if(terms.timestamper && timing && timing != conclusion.created_at, "TIME-1",
                   "a Conclusion is timed as a Ply is");
    grounds.add(Selections(replay, instant(-1)).timing_grounds(conclusion.id, conclusion.created_at));
    return grounds;
}

Grounds claim_grounds(const Replay& replay, const Conclusion& conclusion, const Ruling& ruling) {
    Grounds grounds;
    grounds.add(
        "CONCL-3", "the claim is compared with the verdict",
        detail_of(conclusion.claim.status == name(ruling.verdict.status),
                  conclusion.claim.scores == ruling.verdict.scores(),
                  *replay.session().terms.seat_of(conclusion.signer), conclusion.claim.scores[Seat::First] == 50));
    return grounds;
}

Grounds invocation_grounds(const Replay& replay, const Conclusion& conclusion, const Ruling& ruling,
                           std::string_view other) {
    return Course(replay, ruling.cutoff).verdict_grounds(*replay.session().terms.seat_of(conclusion.signer), other);
}

/// Why one conforming Conclusion comes before another.
Grounds ranking_grounds(const Conclusion& first, Instant cutoff, const Conclusion& other, Instant other_cutoff) {
    const bool is_tie = cutoff == other_cutoff;
    Grounds grounds;
    grounds.add("CONCL-5", "the earliest conforming Conclusion counts",
                detail_of(is_tie, first.signer == other.signer, other.created_at < first.created_at));
    const auto [one, another] = std::ranges::mismatch(first.id.bytes, other.id.bytes);
    if (is_tie && one != first.id.bytes.end()) {
        grounds.add_if(((*one ^ *another) & 0x80) != 0 || one != first.id.bytes.begin(), "MODEL-4", "ids break a tie");
        grounds.add_indirect("MODEL-4", "ids are compared");
    }
    return grounds;
}

}  // namespace

Grounds conclusion_grounds(const Replay& replay, const Conclusion& conclusion, std::string_view other) {
    Grounds grounds = standing_grounds(replay, conclusion);
    if (const auto ruling = check_conclusion(replay, conclusion)) {
        grounds.add(claim_grounds(replay, conclusion, *ruling).indirect_if(ruling->conforming));
        grounds.add_indirect(invocation_grounds(replay, conclusion, *ruling, other));
    }
    return grounds;
}

void retrace(Record& record, const abi::StateAt& request, Given given) {
    const Replay replay(request.session);
    if (!check_consistency(record, replay.state_at(request.cutoff).has_value(), given, "CHAIN-9")) return;
    if (given["end"].is_there(true)) StateRetracing(record, replay, request.cutoff, given).run();
}

void retrace(Record& record, const abi::VerdictAt& request, Given given) {
    const Replay replay(request.session);
    const auto verdict = replay.verdict_at(request.invoker, request.cutoff);
    if (!check_consistency(record, verdict || verdict.error() != NoVerdict::Inconsistent, given, "CHAIN-9")) return;
    Grounds start;
    start.add_if(request.cutoff <= request.session.terms.start, "VERDICT-1", "it is invoked at the start or before",
                 verdict.has_value());
    if (!record.check("standing", given["verdict"].is_there(verdict.has_value()), start) || !verdict) return;
    record.check(
        "verdict", is_verdict(given["verdict"], *verdict),
        Course(replay, request.cutoff).verdict_grounds(request.invoker, given["verdict"]["status"].text_or("")));
}

void retrace(Record& record, const abi::Check& request, Given given) {
    const Replay replay(request.session);
    const Conclusion& conclusion = request.conclusion;
    const auto ruling = check_conclusion(replay, conclusion);
    if (!check_consistency(record, ruling || ruling.error() != NoVerdict::Inconsistent, given, "CHAIN-9")) return;
    const Grounds standing = standing_grounds(replay, conclusion);
    const bool stands_rightly =
        ruling ? given["no_verdict"].is_there(false) : given["no_verdict"].is(name(ruling.error()));
    if (!record.check("standing", stands_rightly, standing) || !ruling) return;

    const Given verdict = given["wrong"].is_there(false) ? given["conforming"] : given["wrong"]["expected"];
    Grounds grounds = invocation_grounds(replay, conclusion, *ruling, verdict["status"].text_or(""));
    grounds.add(standing);
    if (!record.check("verdict", is_verdict(verdict, ruling->verdict), grounds)) return;
    record.check("claim", given["conforming"].is_there(ruling->conforming), claim_grounds(replay, conclusion, *ruling));
}

void retrace(Record& record, const abi::SelectConclusion& request, Given given) {
    const Replay replay(request.session);
    const auto canonical = select_conclusion(replay, request.conclusions);
    if (!check_consistency(record, canonical.has_value(), given, "CONCL-9")) return;
    const auto& all = request.conclusions;
    const auto right = *canonical ? std::ranges::find(all, (*canonical)->id, &Conclusion::id) : all.end();
    const Given choice = given["canonical"];
    const bool chooses_rightly = *canonical ? choice["id"].is((*canonical)->id.hex()) : choice.is_there(false);

    Grounds grounds;
    bool right_one_matters = chooses_rightly || choice.is_there(false);
    std::size_t retraced = 0;
    for (auto rival = all.begin(); rival != all.end(); ++rival) {
        if (rival == right) continue;
        const auto ruling = check_conclusion(replay, *rival);
        const bool conforms = ruling && ruling->conforming;
        grounds.add_if(!conforms && *canonical && (!ruling || ruling->cutoff <= (*canonical)->cutoff), "CONCL-6",
                       "a Conclusion that does not conform has no effect", ruling.has_value());
        if (chooses_rightly ? ++retraced > most_conclusions_retraced : !choice["id"].is(rival->id.hex())) continue;
        right_one_matters = right_one_matters || conforms;
        if (conforms) grounds.add(ranking_grounds(*right, (*canonical)->cutoff, *rival, ruling->cutoff));
        grounds.add(conforms ? standing_grounds(replay, *rival) : conclusion_grounds(replay, *rival));
    }
    if (right != all.end() && right_one_matters) grounds.add(conclusion_grounds(replay, *right));
    if (!record.check("choice", chooses_rightly, grounds) || right == all.end()) return;
    if (!record.check("cutoff", choice["cutoff"].is(unix_seconds((*canonical)->cutoff)),
                      standing_grounds(replay, *right)))
        return;
    if (!is_verdict(choice["verdict"], (*canonical)->verdict)) record.check("choice", false, grounds);
}

}  // namespace sanki::record
