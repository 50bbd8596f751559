#include <algorithm>

#include "properties/kernel/laws/asking.hpp"
#include "properties/kernel/laws/editing.hpp"
#include "properties/kernel/laws/laws.hpp"

namespace sanki {
namespace {

Json ask_canonical(Probe& probe, const Session& session, const std::vector<Conclusion>& conclusions) {
    return ask(probe, abi::SelectConclusion{session, conclusions}).at("canonical");
}

Claim claim_of(const Json& verdict) {
    const Json& result = verdict.at("result");
    return {verdict.at("status"), {{result.at("first"), result.at("second")}}};
}

/// Adds a Conclusion that claims what the implementation itself says.
void add_truthful(Probe& probe, Session& session, std::vector<Conclusion>& conclusions, Seat invoker, const EventId& id,
                  Instant timing) {
    const Claim claim = claim_of(ask_verdict(probe, session, invoker, timing).at("verdict"));
    conclusions.push_back({id, session.terms.players[invoker], session.terms.id, claim, timing});
    attest_at(session, id, timing);
}

Finding earliest_conforming_wins(Probe& probe, const SessionCase& built) {
    if (built.conclusions.empty()) return {};
    Json earliest;
    std::optional<std::pair<Instant, EventId>> least;
    for (const Conclusion& conclusion : built.conclusions) {
        const Json ruling = ask(probe, abi::Check{built.session, conclusion});
        if (!ruling.contains("conforming")) continue;
        const auto timing = timing_in(built.session, conclusion.id, conclusion.created_at);
        if (!timing) return Violation{"a Conclusion with no timing conforms"};
        if (least && *least < std::pair(*timing, conclusion.id)) continue;
        least = {*timing, conclusion.id};
        earliest = {
            {"cutoff", unix_seconds(*timing)}, {"id", conclusion.id.hex()}, {"verdict", ruling.at("conforming")}};
    }
    return unless(ask_canonical(probe, built.session, built.conclusions) == earliest,
                  "the canonical Conclusion is not the earliest of those that conform one by one");
}

Finding one_claim_is_right(Probe& probe, const SessionCase& built) {
    const Terms& terms = built.session.terms;
    for (Conclusion conclusion : built.conclusions) {
        const auto invoker = terms.seat_of(conclusion.signer);
        const auto timing = timing_in(built.session, conclusion.id, conclusion.created_at);
        if (conclusion.session != terms.id || !invoker || !timing || *timing < terms.start) continue;
        const Claim truth = claim_of(ask_verdict(probe, built.session, *invoker, *timing).at("verdict"));
        const Claim other_scores{truth.status, truth.scores[Seat::First] == 0 ? Scores{{100, 0}} : Scores{{0, 100}}};
        const Claim other_status{truth.status == "timeout" ? "resignation" : "timeout", truth.scores};
        for (const Claim& claim : {truth, other_scores, other_status, Claim(conclusion.claim)}) {
            conclusion.claim = claim;
            if (ask(probe, abi::Check{built.session, conclusion}).contains("conforming") != (claim == truth)) {
                return Violation{claim == truth ? "claiming the verdict of the invocation does not conform"
                                                : "a claim that differs from the verdict conforms"};
            }
        }
        break;
    }
    return {};
}

Finding rivals_only_lower(Probe& probe, const SessionCase& built) {
    if (built.conclusions.empty()) return {};
    const Json canonical = ask_canonical(probe, built.session, built.conclusions);
    std::vector<Conclusion> conclusions(built.conclusions.rbegin(), built.conclusions.rend());
    if (ask_canonical(probe, built.session, conclusions) != canonical)
        return Violation{"the canonical Conclusion changes with the order of the list"};
    if (canonical.is_null()) return {};
    std::erase_if(conclusions, [&](const Conclusion& conclusion) { return canonical.at("id") != conclusion.id.hex(); });
    if (ask_canonical(probe, built.session, conclusions) != canonical)
        return Violation{"the canonical Conclusion changes when the others are removed"};

    Session session = built.session;
    const Instant cutoff = instant(canonical.at("cutoff").get<std::int64_t>());
    add_truthful(probe, session, conclusions, Seat::First, id_after_all(0), cutoff);
    if (ask_canonical(probe, session, conclusions) != canonical)
        return Violation{"a Conclusion with the same timing and a larger id takes over"};
    add_truthful(probe, session, conclusions, Seat::Second, id_before_all(0), cutoff);
    return unless(ask_canonical(probe, session, conclusions).at("id") == id_before_all(0).hex(),
                  "a conforming Conclusion with the same timing and a smaller id does not take over");
}

Finding the_outcome_is_final(Probe& probe, const SessionCase& built) {
    if (built.conclusions.empty()) return {};
    const Json canonical = ask_canonical(probe, built.session, built.conclusions);
    if (canonical.is_null()) return {};
    const Instant cutoff = instant(canonical.at("cutoff").get<std::int64_t>());
    if (!can_be_asked(cutoff) || !can_be_asked(cutoff + Seconds{1})) return {};
    const Instant later = cutoff + Seconds{1};
    Session session = built.session;
    std::vector<Conclusion> conclusions = built.conclusions;
    add_next_ply(session, cutoff, later);
    for (const Conclusion& conclusion : built.conclusions) attest_at(session, conclusion.id, later);
    for (const Seat invoker : seats)
        add_truthful(probe, session, conclusions, invoker, id_before_all(0xff00 + conclusions.size()), later);
    return unless(ask_canonical(probe, session, conclusions) == canonical,
                  "events from after the canonical cutoff change the outcome");
}

}  // namespace

std::vector<Law> conclusion_laws() {
    return {
        {"earliest-conforming-wins",
         "The canonical Conclusion is the one with the least timing and id among those that conform one by one.",
         {"CONCL-5", "CONCL-6", "LAW-18"},
         {"check", "select_conclusion"},
         about(earliest_conforming_wins)},
        {"LAW-17",
         "Exactly one claim is right, and it is the verdict of the invocation.",
         {"LAW-17", "CONCL-3"},
         {"check", "verdict_at"},
         about(one_claim_is_right)},
        {"LAW-18",
         "Removing another Conclusion changes nothing, and adding one can only lower the canonical timing and id.",
         {"LAW-18", "CONCL-5"},
         {"select_conclusion", "verdict_at"},
         about(rivals_only_lower)},
        {"LAW-19",
         "Events from after the canonical cutoff leave the outcome unchanged.",
         {"LAW-19", "CONCL-7"},
         {"select_conclusion", "verdict_at"},
         about(the_outcome_is_final)},
    };
}

}  // namespace sanki
