#include "engine/nostr/foundings.hpp"

#include "engine/nostr/judgement.hpp"

namespace sanki::nostr {
namespace {

constexpr std::string_view held_game = "sanki";

/// DC-8
bool continues(const Held<ChallengeRecord>& challenge, const SessionRecord& old, const Proposal& old_proposal) {
    const ChallengeRecord& rematch = *challenge.record;
    const Seat old_seat = opponent(*rematch.seat);
    return old.lineup.players[old_seat] == challenge.signer && old.lineup.players[*rematch.seat] == rematch.opponent &&
           rematch.wishes.granted_by(old.lineup, old_seat) && rematch.proposal.terms == old.terms &&
           rematch.proposal.time_control == old_proposal.time_control;
}

/// PAIR-5, PAIR-6
Standing check_entries(const Bag& bag, const Held<PairingRecord>& pairing, const Checked<Instant>& timing) {
    const auto* one = find(bag.entries, pairing.record->entries[0]);
    const auto* other = find(bag.entries, pairing.record->entries[1]);
    const auto seat = consent_of(one, pairing);
    if (!seat || consent_of(other, pairing) != opponent(*seat)) return Cause::PairingAgainstEntries;
    for (const auto* entry : {one, other}) {
        if (timing && !entry->second.record->proposal.deadline.admits(*timing)) return Cause::EntryLapsed;
    }
    return conforming;
}

}  // namespace

std::optional<Seat> consent_of(const Shelved<EntryRecord>* shelved, const Held<PairingRecord>& pairing) {
    if (shelved == nullptr || !shelved->second.record) return std::nullopt;
    const EntryRecord& entry = *shelved->second.record;
    const PairingRecord& paired = *pairing.record;
    const auto seat = paired.lineup.seat_of(shelved->second.signer);
    const bool consents = seat && entry.matchmaker == pairing.signer && entry.proposal.terms == paired.proposal.terms &&
                          entry.proposal.time_control == paired.proposal.time_control &&
                          entry.wishes.granted_by(paired.lineup, *seat);
    return consents ? seat : std::nullopt;
}

/// RS-5, RS-6
Standing Judgement::check_rule_system(const MatchTerms& terms) const {
    if (told_->rules.contains(terms.rules) && terms.game != held_game) return Cause::GameOfOtherRules;
    if (!bag_->contains(terms.rules)) return conforming;
    const auto* system = find_record(bag_->rule_systems, terms.rules);
    return system != nullptr && system->game == terms.game ? conforming : Cause::NotARuleSystem;
}

/// DC-8 to DC-11
Founding Judgement::judge_challenge(const Held<ChallengeRecord>& challenge) const {
    if (!challenge.record) return {challenge.record.error()};
    if (const Standing rules = check_rule_system(challenge.record->proposal.terms)) return {rules};
    const auto& link = challenge.record->rematch;
    if (!link) return {conforming};
    if (!bag_->contains(link->rematch_of) || !bag_->contains(link->concluded_by)) return {.link_unchecked = true};
    // Otherwise a player who has lost could void the game, by showing a linked event that nobody else ever saw.
    const auto is_timed = [&](const EventId& id) {
        return timing_of(id, 0, challenge.record->proposal.terms.designation).has_value();
    };
    if (doubt_ && !(is_timed(link->rematch_of) && is_timed(link->concluded_by))) return {.link_unchecked = true};

    const auto* cited = find(bag_->conclusions, link->concluded_by);
    if (cited == nullptr || cited->second.session != link->rematch_of) return {Cause::RematchWithoutConclusion};
    // The slot of the old session is settled by now, so a Conclusion is missing here only if that is no session.
    const auto judged = conclusions_.find(link->concluded_by);
    if (judged == conclusions_.end()) return {Cause::RematchWithoutConclusion};
    const State state = state_of(judged->second.standing);
    if (state == State::NonConforming) return {Cause::RematchWithoutConclusion};
    if (state != State::Conforming) return {.link_unchecked = true};

    const SessionRecord& old = *find_record(bag_->sessions, link->rematch_of);
    return {continues(challenge, old, *proposal_of(old)) ? conforming : Cause::RematchChangesTerms};
}

/// PAIR-7, PAIR-8
Standing Judgement::judge_pairing(const Shelved<PairingRecord>& pairing) const {
    const auto& [id, held] = pairing;
    if (!held.record) return held.record.error();
    const MatchTerms& terms = held.record->proposal.terms;
    if (const Standing rules = check_rule_system(terms)) return rules;
    const auto timing = timing_of(id, held.created_at, terms.designation);
    const bool has_entries = bag_->contains(held.record->entries[0]) && bag_->contains(held.record->entries[1]);
    if (const Standing entries = has_entries ? check_entries(*bag_, held, timing) : conforming) return entries;
    if (!timing) return timing.error();
    return has_entries || told_->matchmakers.contains(held.signer) ? conforming : Cause::EntriesAbsent;
}

/// The event must be a Direct Challenge or a Pairing of the bag.
const Founding& Judgement::judge_founding(const EventId& id) {
    const auto [place, is_new] = foundings_.try_emplace(id);
    if (is_new) {
        const auto* challenge = find(bag_->challenges, id);
        place->second = challenge != nullptr ? judge_challenge(challenge->second)
                                             : Founding{judge_pairing(*find(bag_->pairings, id))};
    }
    return place->second;
}

const Proposal* Judgement::proposal_of(const SessionRecord& session) const {
    const auto in = [&](const auto& shelf) -> const Proposal* {
        const auto* founding = find_record(shelf, session.founding);
        return founding != nullptr ? &founding->proposal : nullptr;
    };
    return session.founding_kind == EventKind::Pairing ? in(bag_->pairings) : in(bag_->challenges);
}

}  // namespace sanki::nostr
