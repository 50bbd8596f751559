#include <algorithm>
#include <limits>

#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/session_rules.hpp"

namespace sanki::model {
namespace {

/// VERDICT-6, VERDICT-7
bool is_draw_offered(const Events& events, const NaturalState& state, Instant cutoff) {
    if (state.chain.empty()) return false;
    if (planted("unselected-offer-stands")) {
        return std::ranges::any_of(events.candidates(state.chain.size(), cutoff),
                                   [](const Candidate& candidate) { return candidate.ply->draw; });
    }
    if (planted("later-reply-declines-offer") &&
        std::ranges::any_of(events.candidates(state.half_move(), Instant::max()),
                            [&](const Candidate& reply) { return reply.timing > cutoff; })) {
        return false;
    }
    return state.chain.back().ply->draw;
}

/// VERDICT-4
bool is_abandoned(const Events& events, const NaturalState& state, Instant cutoff) {
    const bool from_last = planted("abandonment-from-last-timing") && !state.chain.empty();
    Seconds absence = time_since(from_last ? state.chain.back().timing : state.anchor, cutoff);
    if (planted("abandonment-at-deadline")) ++absence;
    if (planted("long-absence-forgiven") && absence.count() > std::numeric_limits<std::int32_t>::max()) absence = {};
    return !clock_after(events.terms().time_control, state.clocks[state.on_move()], absence);
}

bool has_lone_royal(const Position& position, Side side) {
    return std::ranges::count_if(position.board.tokens, [&](const Token& token) { return token.belongs_to(side); }) ==
           1;
}

/// VERDICT-2 to VERDICT-5
Verdict resolve(const Events& events, const NaturalState& state, Side invoker, Instant cutoff) {
    const bool accepts =
        is_draw_offered(events, state, cutoff) && (invoker == state.on_move() || planted("own-offer-accepted"));
    if (state.ending && !(planted("offer-beats-ending") && accepts)) return state.ending->verdict;
    const bool abandoned = is_abandoned(events, state, cutoff);
    if (accepts && !(planted("timeout-beats-agreement") && abandoned)) return {"agreement", std::nullopt};
    if (planted("lone-royal-cannot-win-on-time") && abandoned && has_lone_royal(state.position, other(state.on_move())))
        return {"timeout", std::nullopt};
    if (abandoned) return {"timeout", state.on_move()};
    return {"resignation", planted("player-on-move-resigns") ? state.on_move() : invoker};
}

/// CONCL-3
bool is_right(const Claim& claim, const Verdict& verdict) {
    if (claim.status != verdict.status) return false;
    return planted("claim-scores-ignored") || (claim.scores[Seat::First] == verdict.score(Side::First) &&
                                               claim.scores[Seat::Second] == verdict.score(Side::Second));
}

/// CONCL-5
bool outranks(const Events& events, const Judgement& left, const Judgement& right) {
    const Conclusion& one = *left.conclusion;
    const Conclusion& another = *right.conclusion;
    if (planted("conclusions-ranked-by-created-at") && one.created_at != another.created_at) {
        return one.created_at < another.created_at;
    }
    if (left.cutoff != right.cutoff) return (left.cutoff < right.cutoff) != planted("latest-conclusion-wins");
    if (planted("conclusion-tie-to-first") && one.signer != another.signer) {
        return events.side_of(one.signer) == Side::First;
    }
    return is_smaller_id(bytes_of(one.id), bytes_of(another.id));
}

}  // namespace

Unless<Verdict> verdict_of(const Events& events, Side invoker, Instant cutoff) {
    const Instant start = events.terms().start;
    const bool too_early = cutoff < start || (planted("no-verdict-at-start") && cutoff == start);
    if (too_early && !planted("before-start-resigns")) return tl::unexpected<Obstacle>("before_start");
    return natural_state(events, cutoff).map([&](const NaturalState& state) {
        return resolve(events, state, invoker, cutoff);
    });
}

Unless<Judgement> judge_conclusion(const Events& events, const Conclusion& conclusion) {
    // CONCL-2
    if (conclusion.session != events.terms().id && !planted("other-session-conclusion-ruled")) {
        return tl::unexpected<Obstacle>("other_session");
    }
    const auto invoker = events.side_of(conclusion.signer);
    if (!invoker) return tl::unexpected<Obstacle>(planted("stranger-conclusion-pending") ? "pending" : "not_a_player");
    const auto timing = events.timing_of(conclusion.id, conclusion.created_at);
    if (!timing) return tl::unexpected<Obstacle>("pending");

    const Instant cutoff = planted("conclusions-self-timed") ? conclusion.created_at : *timing;
    return verdict_of(events, *invoker, cutoff).map([&](const Verdict& verdict) {
        return Judgement{&conclusion, cutoff, verdict, is_right(conclusion.claim, verdict)};
    });
}

Unless<std::optional<Judgement>> canonical_conclusion(const Events& events, std::span<const Conclusion> conclusions) {
    std::optional<Judgement> best;
    for (const Conclusion& conclusion : conclusions) {
        const auto judgement = judge_conclusion(events, conclusion);
        if (!judgement && judgement.error() == inconsistent) return tl::unexpected(inconsistent);
        const bool competes = judgement && (judgement->conforming || planted("wrong-claim-blocks"));
        if (competes && (!best || outranks(events, *judgement, *best))) best = *judgement;
    }
    return best && best->conforming ? best : std::nullopt;
}

}  // namespace sanki::model
