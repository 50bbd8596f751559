#include "properties/kernel/generators/session/claims.hpp"

namespace sanki {

Claim claim_for(const Replay& replay, Claiming claiming, Seat invoker, Instant cutoff) {
    const Verdict resignation = Verdict::loss(invoker, Status::Resignation);
    const auto verdict = [&](Seat seat, Instant at) { return replay.verdict_at(seat, at).value_or(resignation); };
    const Verdict truth = verdict(invoker, cutoff);
    Claim claim = Claim::of(truth);
    switch (claiming) {
        case Claiming::Truth: break;
        case Claiming::OpponentsTruth: return Claim::of(verdict(opponent(invoker), cutoff));
        case Claiming::SecondEarlier: return Claim::of(verdict(invoker, cutoff - Seconds{1}));
        case Claiming::SecondLater: return Claim::of(verdict(invoker, cutoff + Seconds{1}));
        case Claiming::FinalTruth:
            return Claim::of(verdict(invoker, replay.chain().empty() ? cutoff : replay.chain().back().anchor));
        case Claiming::Resignation: return Claim::of(resignation);
        case Claiming::WinOnTime: return Claim::of(Verdict::loss(opponent(invoker), Status::Timeout));
        case Claiming::ScoresSwapped:
            claim.scores = Verdict::loss(opponent(truth.loser.value_or(invoker)), truth.status).scores();
            break;
        case Claiming::OtherStatus:
            claim.status =
                name(option(statuses, static_cast<std::size_t>(truth.status) + 1 + (unix_seconds(cutoff) % 9)));
            break;
        case Claiming::UnknownStatus:
            claim.status = unix_seconds(cutoff) % 2 == 0 ? "illegalmove" : claim.status + "s";
            break;
        case Claiming::OddScores: {
            const std::int64_t first = truth.loser ? 40 + (claim.scores[Seat::First] / 5) : 51;
            claim.scores = {{first, 100 - first}};
        }
    }
    return claim;
}

}  // namespace sanki
