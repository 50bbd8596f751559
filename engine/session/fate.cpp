#include "engine/session/fate.hpp"

#include <algorithm>

#include "engine/position/play.hpp"
#include "engine/session/slots.hpp"

namespace sanki {
namespace {

/// The account of a Ply before any slot is looked at.
PlyAccount opening_account(const Replay& replay, const Ply& ply, Instant cutoff, Fate if_not_reached) {
    const Terms& terms = replay.session().terms;
    const auto candidate = candidacy(terms, replay.timings(), ply);
    const auto seat = terms.seat_of(ply.signer);
    PlyAccount account;
    account.ply = &ply;
    account.timing = replay.timings().of(ply.id, ply.created_at);
    if (seat && ply.session == terms.id) account.half_move = half_move_of(*seat, ply.step);
    if (candidate) {
        account.fate = candidate->timing > cutoff ? Fate::AfterCutoff : if_not_reached;
    } else {
        account.fate = candidate.error();
    }
    return account;
}

}  // namespace

Reason reason_for(Fate fate) {
    switch (fate) {
        case Fate::Selected: return {"SEL-6", "it is the first legal candidate of its slot"};
        case Fate::OtherSession: return {"SLOT-3", "it names another session"};
        case Fate::NotAPlayer: return {"SLOT-3", "its signer holds neither seat"};
        case Fate::StepTooHigh: return {"SLOT-3", "its step is above 300"};
        case Fate::Pending: return {"TIME-5", "it has no timing yet"};
        case Fate::BeforeStart: return {"TIME-7", "it is timed before the start"};
        case Fate::AfterCutoff: return {"TIME-7", "it is timed after the cutoff"};
        case Fate::SlotNotReached: return {"SLOT-4", "an earlier slot is not filled"};
        case Fate::GameOver: return {"CHAIN-5", "the game ended before its slot"};
        case Fate::Twin: return {"SEL-3", "it repeats a candidate that is scanned before it"};
        case Fate::BeyondCap: return {"SEL-4", "eight other candidates are scanned before it"};
        case Fate::Illegal: return {"SEL-7", "it is not a legal move"};
        case Fate::Outranked: break;
    }
    return {"SEL-2", "a legal candidate is scanned before it"};
}

std::vector<PlyAccount> account_for_plies(const Replay& replay, Instant cutoff) {
    const Session& session = replay.session();
    const auto state = replay.state_at(cutoff);
    const bool ended = state && std::holds_alternative<Terminal>(state->end);
    std::vector<PlyAccount> accounts;
    accounts.reserve(session.plies.size());
    for (const Ply& ply : session.plies) {
        accounts.push_back(opening_account(replay, ply, cutoff, ended ? Fate::GameOver : Fate::SlotNotReached));
    }
    const auto account_of = [&](const Candidate& c) -> PlyAccount& { return accounts[c.ply - session.plies.data()]; };
    const PassedOver note = [&](const Candidate& candidate, Fate fate, std::optional<Refusal> refusal) {
        account_of(candidate).fate = fate;
        account_of(candidate).refusal = refusal;
    };

    const Slots slots(session, replay.timings(), cutoff);
    const std::int64_t length = std::ssize(state ? state->chain : replay.chain());
    Position position = session.terms.position;
    Instant boundary = session.terms.start;
    for (std::int64_t half_move = 1; half_move <= length + (ended ? 0 : 1); ++half_move) {
        for (const Candidate& candidate : slots[half_move]) {
            account_of(candidate).fate = Fate::Outranked;
            account_of(candidate).premove = candidate.timing < boundary;
        }
        const auto selected = select_ply(slots[half_move], boundary, position, note);
        if (!selected) break;
        account_of(*selected->candidate).fate = Fate::Selected;
        position = play(position, selected->move);
        boundary = std::max(boundary, selected->candidate->timing);
    }
    return accounts;
}

}  // namespace sanki
