// The three invariants of Sanki, as RapidCheck properties of the reference engine: `scripts/test -R Invariant`.
// kernel/laws/ holds any implementation to these and to the other laws, through its requests alone.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/position/attacks.hpp"
#include "engine/position/status.hpp"
#include "engine/session/conclusion.hpp"
#include "properties/kernel/arbitrary.hpp"
#include "properties/kernel/laws/walled_in.hpp"

namespace sanki {

// CONCL-5, CONCL-6: wrong, pending and foreign Conclusions block nothing, however early they are.
RC_GTEST_PROP(Invariant, EarliestConformingWins, (const ConclusionRace& race)) {
    const Replay replay(race.session);
    std::optional<Canonical> earliest;
    for (const Conclusion& conclusion : race.conclusions) {
        const auto ruling = check_conclusion(replay, conclusion);
        if (!ruling || !ruling->conforming) continue;
        if (!earliest || std::tie(ruling->cutoff, conclusion.id) < std::tie(earliest->cutoff, earliest->id)) {
            earliest = Canonical{conclusion.id, ruling->cutoff, ruling->verdict};
        }
    }
    RC_TAG(earliest ? "one conforms" : "none conforms");
    RC_ASSERT(select_conclusion(replay, race.conclusions).value() == earliest);
}

// TERM-2, STATUS-4: a side whose pieces have no square to go to is not mated, even in check.
RC_GTEST_PROP(Invariant, NomoveTakesPrecedence, (const Position& position)) {
    const bool is_stuck = is_walled_in(position);
    RC_CLASSIFY(is_stuck && in_check(position.board, position.pairing, position.to_move), "walled in, and in check");
    RC_ASSERT((classify(position) == PositionStatus::NoMove) == is_stuck);
}

// VERDICT-2 to VERDICT-5: whoever concludes without a cause resigns, and nobody else does.
RC_GTEST_PROP(Invariant, ResignationIsTheResidualReading, (const Cutoff& asked)) {
    const auto& [session, invoker, cutoff] = asked;
    RC_PRE(cutoff >= session.terms.start);
    const Replay replay(session);
    const auto [chain, end] = replay.state_at(cutoff).value();
    const bool has_ended = std::holds_alternative<Terminal>(end);
    const bool accepts_an_offer = !chain.empty() && chain.back().ply->draw && invoker == seat_after(chain.size());
    const bool has_cause = has_ended || accepts_an_offer || cutoff > replay.deadline_after(chain.size());

    const Verdict verdict = replay.verdict_at(invoker, cutoff).value();
    RC_TAG(std::string(name(verdict.status)));
    if (has_cause) {
        RC_ASSERT(verdict.status != Status::Resignation);
    } else {
        RC_ASSERT(verdict == Verdict::loss(invoker, Status::Resignation));
    }
}

}  // namespace sanki
