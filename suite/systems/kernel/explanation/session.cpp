#include "suite/systems/kernel/explanation/session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/position/feen.hpp"
#include "engine/session/conclusion.hpp"
#include "suite/systems/kernel/explanation/phrases.hpp"
#include "suite/systems/kernel/explanation/position.hpp"
#include "suite/systems/kernel/explanation/slots.hpp"

namespace sanki {
namespace {

/// Why a game that has not ended gets this verdict, or why the game ended.
Reason ground_of(Status status, bool ended) {
    switch (status) {
        case Status::Checkmate: return {"TERM-3", "the side to move is in check and has no legal move"};
        case Status::Stalemate: return {"TERM-4", "the side to move has no legal move and is not in check"};
        case Status::NoMove: return {"TERM-2", "the side to move has no pseudo-legal move"};
        case Status::Insufficient: return {"TERM-5", "the position is dead"};
        case Status::Repetition: return {"HIST-3", "the position has occurred three times"};
        case Status::MoveLimit: return {"HIST-2", "100 half-moves had no capture and no move of a foot soldier"};
        case Status::MoveCap: return {"HIST-5", "600 half-moves have been played"};
        case Status::Timeout:
            return ended ? Reason{"CHAIN-3", "the last Ply came too late"}
                         : Reason{"VERDICT-4", "the player on move is out of time"};
        case Status::Agreement: return {"VERDICT-3", "the opponent's draw offer stands"};
        case Status::Resignation: break;
    }
    return {"VERDICT-5", "there is no ending, no offer to accept and no expired clock"};
}

std::string verdict_phrase(const Verdict& verdict, bool ended) {
    return fmt::format("{}, as {}", phrases::of(Claim::of(verdict)), phrases::of(ground_of(verdict.status, ended)));
}

void explain_terms(const Terms& terms, Explanation& explanation) {
    explanation.lines.push_back(fmt::format("{} session in {}, starting at {}. Time control: {}.",
                                            terms.timestamper ? "Attested" : "Self-timed", name(terms.position.pairing),
                                            unix_seconds(terms.start), phrases::of(terms.time_control)));
    if (terms.position != initial_position(terms.position.pairing))
        explanation.lines.push_back("It starts from " + to_feen(terms.position));
    explanation.timeline.push_back({Moment::Kind::Boundary, unix_seconds(terms.start), "", "start"});
}

void explain_ongoing(const Replay& replay, const Ongoing& game, Instant cutoff, Explanation& explanation) {
    const TimeControl& control = replay.session().terms.time_control;
    const std::string_view on_move = name(seat_on_move(game.half_move));
    const std::int64_t deadline = unix_seconds(replay.deadline_after(game.half_move - 1));
    explanation.timeline.push_back(
        {Moment::Kind::Deadline, deadline, "", fmt::format("last second in time for {}", on_move)});
    explanation.lines.push_back(fmt::format(
        "At {} the game is ongoing after {}: {} is on move since {}, and in time until {}.", unix_seconds(cutoff),
        phrases::of_plies(game.half_move - 1), on_move, unix_seconds(game.anchor), deadline));
    explanation.lines.push_back(fmt::format("  Clocks: first {}; second {}.",
                                            phrases::of(game.clocks[Seat::First], control),
                                            phrases::of(game.clocks[Seat::Second], control)));
    for (const Seat invoker : seats) {
        const auto verdict = replay.verdict_at(invoker, cutoff);
        const std::string outcome =
            verdict ? verdict_phrase(*verdict, false) : "no verdict, as " + phrases::of(reason_for(verdict.error()));
        explanation.lines.push_back(fmt::format("  If {} concludes then: {}.", name(invoker), outcome));
    }
}

Explanation explanation_at(const Replay& replay, Instant cutoff) {
    Explanation explanation;
    explain_terms(replay.session().terms, explanation);
    explain_slots(replay, cutoff, explanation);
    const auto state = replay.state_at(cutoff);
    const std::size_t length = state ? state->chain.size() : replay.chain().size();
    explanation.diagram = diagram_of(replay.position_after(length));
    if (length > 0)
        explanation.diagram->caption.insert(
            0, fmt::format("After {}: ", phrases::of_plies(static_cast<std::int64_t>(length))));
    if (!state) {
        explanation.lines.push_back(fmt::format("At {} the replay is inconsistent: {}.", unix_seconds(cutoff),
                                                phrases::of(reason_for(state.error()))));
    } else if (const auto* ended = std::get_if<Terminal>(&state->end)) {
        explanation.lines.push_back(fmt::format("At {} the game is over, whoever concludes (VERDICT-2): {}.",
                                                unix_seconds(cutoff), verdict_phrase(ended->verdict, true)));
    } else {
        explain_ongoing(replay, std::get<Ongoing>(state->end), cutoff, explanation);
    }
    return explanation;
}

void mark_cutoff(Instant cutoff, Explanation& explanation) {
    explanation.timeline.push_back({Moment::Kind::Cutoff, unix_seconds(cutoff), "", "cutoff"});
}

Instant cutoff_to_show(const Replay& replay, std::span<const Conclusion> conclusions) {
    std::optional<Instant> latest;
    for (const Conclusion& conclusion : conclusions) {
        if (const auto ruling = check_conclusion(replay, conclusion))
            latest = std::max(latest.value_or(ruling->cutoff), ruling->cutoff);
    }
    if (latest) return *latest;
    Instant last = replay.session().terms.start;
    for (const Ply& ply : replay.session().plies)
        last = std::max(last, replay.timings().of(ply.id, ply.created_at).value_or(last));
    return last;
}

std::string conclusion_fate(const Replay& replay, const Conclusion& conclusion,
                            const std::optional<Canonical>& canonical) {
    const auto ruling = check_conclusion(replay, conclusion);
    if (!ruling) return "no verdict, as " + phrases::of(reason_for(ruling.error()));
    if (!ruling->conforming) {
        const auto chain = replay.chain();
        const bool ended_late = !chain.empty() && chain.back().anchor <= ruling->cutoff &&
                                chain.back().timing > replay.deadline_after(chain.size() - 1);
        const bool ended = ruling->verdict.status != Status::Timeout || ended_late;
        return "wrong, so without effect (CONCL-6); the verdict then is " + verdict_phrase(ruling->verdict, ended);
    }
    if (!canonical) return "right (CONCL-3), but none is canonical while a replay is inconsistent (CONCL-9)";
    if (canonical->id == conclusion.id) return "right, and canonical (CONCL-5)";
    return canonical->cutoff == ruling->cutoff ? "right, but a tie goes to the smallest id (CONCL-5)"
                                               : "right, but an earlier one is canonical (CONCL-5)";
}

}  // namespace

Explanation session_explanation(const Session& session, Instant cutoff) {
    Explanation explanation = explanation_at(Replay(session), cutoff);
    mark_cutoff(cutoff, explanation);
    return explanation;
}

Explanation session_explanation(const Session& session, std::span<const Conclusion> conclusions) {
    const Replay replay(session);
    const auto canonical = select_conclusion(replay, conclusions).value_or(std::nullopt);
    const Instant cutoff = canonical ? canonical->cutoff : cutoff_to_show(replay, conclusions);
    Explanation explanation = explanation_at(replay, cutoff);
    explanation.lines.emplace_back(conclusions.empty() ? "There is no Conclusion." : "Conclusions");
    for (const Conclusion& conclusion : conclusions) {
        const auto timing = replay.timings().of(conclusion.id, conclusion.created_at);
        const std::string lane = lane_of(session.terms, conclusion.signer);
        const std::string claim = "claims " + phrases::of(conclusion.claim);
        explanation.lines.push_back(fmt::format("  {} {} {}{}: {}", phrases::of(conclusion.id), lane, claim,
                                                timing ? fmt::format(" at {}", unix_seconds(*timing)) : "",
                                                conclusion_fate(replay, conclusion, canonical)));
        const bool counted = canonical && canonical->id == conclusion.id;
        if (timing)
            explanation.timeline.push_back(
                {counted ? Moment::Kind::Counted : Moment::Kind::PassedOver, unix_seconds(*timing), lane, claim});
    }
    mark_cutoff(cutoff, explanation);
    return explanation;
}

}  // namespace sanki
