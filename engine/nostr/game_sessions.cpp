#include "engine/nostr/judgement.hpp"

namespace sanki::nostr {
namespace {

/// GS-7. The founding is in the bag and well formed.
bool keeps_lineup(const Bag& bag, const Held<SessionRecord>& session) {
    const Lineup& lineup = session.record->lineup;
    if (const auto* pairing = find_record(bag.pairings, session.record->founding)) return pairing->lineup == lineup;
    const Held<ChallengeRecord>& challenge = bag.challenges.at(session.record->founding);
    const auto seat = lineup.seat_of(challenge.signer);
    return seat && session.signer == challenge.record->opponent && challenge.record->seat.value_or(*seat) == *seat &&
           challenge.record->wishes.granted_by(lineup, *seat);
}

/// Of two standings, the one that GS-13 reports: a fault, then pending, then unverified.
Standing graver(Standing one, Standing other) {
    if (!one || !other) return one ? one : other;
    return state_of(other) < state_of(one) ? other : one;
}

}  // namespace

/// GS-5 to GS-7 and GS-9, as far as they can be checked (GS-13).
Standing Judgement::check_founded(const Held<SessionRecord>& session, std::optional<Instant> timing) {
    const SessionRecord& record = *session.record;
    if (!bag_->contains(record.founding)) return Cause::FoundingAbsent;
    const Proposal* proposal = proposal_of(record);
    if (proposal == nullptr) return Cause::BadFounding;
    const State founding = state_of(judge_founding(record.founding).standing);
    if (founding == State::NonConforming) return Cause::BadFounding;
    if (proposal->terms != record.terms) return Cause::TermsDiffer;
    if (!keeps_lineup(*bag_, session)) return Cause::LineupDiffers;
    if (timing && !proposal->deadline.admits(*timing)) return Cause::FoundedLate;
    if (founding == State::Pending) return Cause::PairingPending;
    return founding == State::Unverified ? Cause::FoundingUnverified : conforming;
}

Game Judgement::judge_session(const Shelved<SessionRecord>& session) {
    const auto& [id, held] = session;
    if (!held.record) return {held.record.error()};
    const SessionRecord& record = *held.record;
    Game game;
    if (const auto timing = timing_of(id, held.created_at, record.terms.designation)) {
        game.timing = *timing;
        game.start = std::max(*timing, record.start_at.value_or(*timing));
    } else {
        game.standing = timing.error();
    }
    game.standing = graver(game.standing, check_founded(held, game.timing));
    if (!told_->rules.contains(record.terms.rules)) {
        game.standing = graver(game.standing, Cause::RulesNotHeld);
    } else if (!record.pairing) {
        game.standing = graver(game.standing, Cause::WrongPosition);
    }
    return game;
}

/// GS-10, GS-11. The rivals are in the order of their ids, which settles a tie.
void Judgement::settle_slot(std::span<const Shelved<SessionRecord>* const> rivals) {
    const EventId* winner = nullptr;
    for (const auto* rival : rivals) {
        const Game& game = games_[rival->first] = judge_session(*rival);
        if (!game.standing && (winner == nullptr || game.timing < games_.at(*winner).timing)) winner = &rival->first;
    }
    for (const auto* rival : rivals) {
        Game& game = games_.at(rival->first);
        if (!game.standing && &rival->first != winner) game.superseded_by = winner;
    }
}

}  // namespace sanki::nostr
