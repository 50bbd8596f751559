// The grounds of a founding, and of what is compared with it.
#include "engine/nostr/foundings.hpp"

#include "properties/nostr/record/bag.hpp"
#include "properties/nostr/record/events.hpp"

namespace sanki::nostr {
namespace {

/// Which terms differ, since a verifier can forget to compare any one.
std::uint32_t differences(const MatchTerms& one, const MatchTerms& other) {
    return detail_of(one.game == other.game, one.rules == other.rules, one.designation == other.designation,
                     one.designation.index(), other.designation.index());
}

std::uint32_t differences(const Proposal& one, const Proposal& other) {
    return detail_of(differences(one.terms, other.terms), one.time_control == other.time_control);
}

std::uint32_t differences(const Wishes& wishes, const Lineup& lineup, std::optional<Seat> signer) {
    if (!signer) return 0;
    return detail_of(1, Wishes{wishes.own, ""}.granted_by(lineup, *signer),
                     Wishes{"", wishes.opponent}.granted_by(lineup, *signer));
}

std::size_t length_of(const Designation& designation) {
    const auto* url = std::get_if<RelayUrl>(&designation);
    return url != nullptr ? url->size() : 0;
}

/// What MATCH-3 and MATCH-4 say of a comparison, wherever it is made.
void add_comparison(Grounds& grounds, const MatchTerms& one, const MatchTerms& other) {
    grounds.add_if(one.designation != other.designation, "MATCH-3", "two designations differ",
                   detail_of(one.designation.index(), other.designation.index(),
                             length_of(one.designation) - length_of(other.designation)));
}

void add_comparison(Grounds& grounds, const Proposal& one, const Proposal& other) {
    add_comparison(grounds, one.terms, other.terms);
    const Period& period = one.time_control.front();
    const Period& another = other.time_control.front();
    grounds.add_if(one.time_control != other.time_control, "MATCH-4", "two time controls differ",
                   detail_of(period == another, period.duration == another.duration,
                             period.increment.has_value() == another.increment.has_value()));
}

}  // namespace

Grounds BagGrounds::of_founding(const EventId& id) const {
    const Bag& bag = judgement_.bag();
    const auto founding = judgement_.foundings().find(id);
    Grounds grounds;
    grounds.add(of_reference(id));
    if (founding == judgement_.foundings().end()) return grounds;
    const Event& event = events_.at(id);
    grounds.add(form_grounds(event, founding->second.standing));
    grounds.add(of_presence(event));
    if (const Event* rules = event_named(event, "rules")) {
        const auto* system = find(bag.rule_systems, rules->id);
        grounds.add(of_reference(rules->id));
        if (system != nullptr) grounds.add(form_grounds(*rules, own_fault(system->second.record)));
        const bool is_held = judgement_.told().rules.contains(rules->id);
        grounds.add("RS-5", "its rule system is in the bag", is_held);
        grounds.add_indirect_if(!is_held, "RS-4", "only its id makes a rule system held");
    }
    if (const auto* challenge = find_record(bag.challenges, id)) grounds.add(of_rematch(id, *challenge));
    if (const auto* pairing = find_record(bag.pairings, id)) grounds.add(of_pairing(id, *pairing));
    return grounds;
}

Grounds BagGrounds::of_rematch(const EventId& id, const ChallengeRecord& challenge) const {
    if (!challenge.rematch) return {};
    const Bag& bag = judgement_.bag();
    const Founding& founding = judgement_.foundings().at(id);
    const auto& [old_id, cited] = *challenge.rematch;
    Grounds grounds;
    grounds.add_if(founding.link_unchecked, "DC-11", "the link of a rematch cannot be checked",
                   detail_of(bag.contains(old_id), bag.contains(cited)));
    grounds.add_indirect_if(founding.link_unchecked, "DC-10", "the link is checked only with both events");
    grounds.add(of_reference(old_id));
    grounds.add(of_reference(cited));
    const auto* conclusion = find(bag.conclusions, cited);
    grounds.add_if(founding.standing == Cause::RematchWithoutConclusion &&
                       (conclusion == nullptr || conclusion->second.session != old_id),
                   "DC-10", "what it cites is no Conclusion of that session");
    if (founding.standing != Cause::RematchChangesTerms && conclusion != nullptr) {
        grounds.add(founding.link_unchecked ? "DC-11" : "DC-9", "a rematch cites a Conclusion",
                    detail_of(judgement_.state_of_conclusion(cited).size()));
        grounds.add_indirect(of_conclusion(cited));
    }
    const auto* old = find_record(bag.sessions, old_id);
    const Proposal* old_proposal = old != nullptr ? judgement_.proposal_of(*old) : nullptr;
    if (old_proposal != nullptr && (!founding.standing || founding.standing == Cause::RematchChangesTerms)) {
        const auto old_seat = old->lineup.seat_of(events_.at(id).pubkey);
        grounds.add("DC-8", "a rematch is compared with the old game",
                    detail_of(differences(challenge.proposal, *old_proposal), old_seat == challenge.seat,
                              differences(challenge.wishes, old->lineup, old_seat)));
        add_comparison(grounds, challenge.proposal, *old_proposal);
    }
    return grounds;
}

Grounds BagGrounds::of_pairing(const EventId& id, const PairingRecord& pairing) const {
    const Bag& bag = judgement_.bag();
    const Event& event = events_.at(id);
    const Standing standing = judgement_.foundings().at(id).standing;
    const auto timing = judgement_.timing_of(id, event.created_at, pairing.proposal.terms.designation);
    const bool is_trusted = judgement_.told().matchmakers.contains(event.pubkey);
    Grounds grounds;
    if (depends_on_timing(standing)) grounds.add(of_timing(event, pairing.proposal.terms.designation));
    for (const EventId& entry_id : pairing.entries) {
        grounds.add_if(!bag.contains(entry_id), "PAIR-7", "an entry is missing", standing.has_value());
        grounds.add_if(bag.contains(entry_id) && is_trusted, "PAIR-7", "a trusted matchmaker's entry is in the bag",
                       standing.has_value());
        grounds.add(of_reference(entry_id));
        const auto* entry = find(bag.entries, entry_id);
        if (entry == nullptr) continue;
        const auto& record = entry->second.record;
        if (record && !consent_of(entry, bag.pairings.at(id))) {
            const auto seat = pairing.lineup.seat_of(entry->second.signer);
            grounds.add("PAIR-5", "an entry asks for another game",
                        detail_of(entry_id == pairing.entries[0], record->matchmaker == event.pubkey,
                                  differences(record->proposal, pairing.proposal),
                                  differences(record->wishes, pairing.lineup, seat)));
            add_comparison(grounds, record->proposal, pairing.proposal);
        }
        // What else is odd about a well-formed entry is not why it fails to consent.
        const Grounds form = form_grounds(events_.at(entry_id), own_fault(record));
        grounds.add(form.indirect_if(record && standing == Cause::PairingAgainstEntries));
        grounds.add_indirect_if(record && depends_on_timing(standing), "PAIR-6",
                                "only its timing is bound by an entry's deadline",
                                pairing.proposal.deadline.unix_time > record->proposal.deadline.unix_time);
        grounds.add_if(record && timing && !record->proposal.deadline.admits(*timing + Seconds{1}), "PAIR-6",
                       "it comes at an entry's deadline, or after",
                       detail_of(entry_id == pairing.entries[0], standing.has_value()));
    }
    const auto* leading = find(bag.entries, pairing.entries[0]);
    grounds.add_if(!standing && leading != nullptr, "PAIR-5", "a Pairing agrees with its entries",
                   leading != nullptr && pairing.lineup.seat_of(leading->second.signer) == Seat::First);
    return grounds;
}

Grounds BagGrounds::of_acceptance(const EventId& id, const SessionRecord& session) const {
    const Bag& bag = judgement_.bag();
    const Proposal* proposal = judgement_.proposal_of(session);
    if (proposal == nullptr) return {};
    const Event& event = events_.at(id);
    const Event& founding = events_.at(session.founding);
    const Game& game = judgement_.games().at(id);
    const Lineup& lineup = session.lineup;
    Grounds grounds;
    grounds.add_if(game.standing == Cause::TermsDiffer, "GS-6", "a term differs from the founding's",
                   differences(session.terms, proposal->terms));
    add_comparison(grounds, session.terms, proposal->terms);
    if (const auto* challenge = find_record(bag.challenges, session.founding)) {
        const auto seat = lineup.seat_of(founding.pubkey);
        grounds.add_if(game.standing == Cause::LineupDiffers, "GS-7", "it is not the game of the challenge",
                       detail_of(event.pubkey == challenge->opponent, challenge->seat == seat,
                                 differences(challenge->wishes, lineup, seat)));
    } else {
        const Lineup& paired = find_record(bag.pairings, session.founding)->lineup;
        grounds.add("GS-7", "it is compared with the Pairing",
                    detail_of(paired.players == lineup.players, paired.variants == lineup.variants,
                              lineup.seat_of(event.pubkey) == Seat::First));
    }
    if (!depends_on_timing(game.standing)) return grounds;
    grounds.add_if(game.timing && !proposal->deadline.admits(*game.timing + Seconds{1}), "GS-9",
                   "it comes at the deadline, or after", game.standing.has_value());
    grounds.add_if(session.start_at && !proposal->deadline.admits(*session.start_at), "GS-9",
                   "its start_at is past the deadline");
    grounds.add_if(event.created_at < founding.created_at, "GS-9", "it is older than its founding");
    return grounds;
}

}  // namespace sanki::nostr
