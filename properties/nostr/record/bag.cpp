#include "properties/nostr/record/bag.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <variant>

#include "engine/nostr/tags.hpp"
#include "engine/nostr/validation.hpp"
#include "engine/position/move.hpp"
#include "properties/kernel/record/conclusions.hpp"
#include "properties/nostr/record/events.hpp"

namespace sanki::nostr {
bool depends_on_timing(Standing standing) {
    return state_of(standing) != State::NonConforming || standing == Cause::WrongClaim ||
           standing == Cause::TimeOutOfRange || standing == Cause::PlyBeforeStart ||
           standing == Cause::ConclusionBeforeStart || standing == Cause::FoundedLate || standing == Cause::EntryLapsed;
}

BagGrounds::BagGrounds(const std::vector<std::string>& texts, const Judgement& judgement) : judgement_(judgement) {
    for (const std::string& text : texts) {
        if (auto event = validate_event(text)) {
            const EventId id = event->id;
            if (!events_.emplace(id, std::move(*event)).second) repeated_.insert(id);
        } else if (const auto forged = parse_event(text)) {
            forged_.insert(forged->id);
        }
    }
    for (const auto& [id, event] : events_) {
        for (const Tag* tag : Tags(event, "e")) {
            if (const auto named = EventId::parse(element(*tag, 1))) naming_.emplace(*named, &event);
        }
    }
    for (const auto& [id, judged] : judgement_.conclusions()) {
        const auto& session = judgement_.bag().conclusions.at(id).session;
        if (judged.ruling && !plies_.contains(*session)) plies_.emplace(*session, of_plies(*session));
    }
}

const Event* BagGrounds::event_named(const Event& event, std::string_view marker) const {
    const auto id = Tags(event, "e", marker).sole_id();
    const auto found = id ? events_.find(*id) : events_.end();
    return found == events_.end() ? nullptr : &found->second;
}

Grounds BagGrounds::of_reference(const EventId& named) const {
    Grounds grounds;
    grounds.add_if(judgement_.bag().others.contains(named), "BAG-4", "it names an event of another kind");
    return grounds;
}

Grounds BagGrounds::of_presence(const Event& event) const {
    Grounds grounds;
    grounds.add_if(forged_.contains(event.id), "BAG-2", "an invalid text has its id");
    grounds.add_if(repeated_.contains(event.id), "BAG-1", "it is in the bag twice");
    for (auto [entry, end] = naming_.equal_range(event.id); entry != end; ++entry) {
        grounds.add_if(judgement_.bag().others.contains(entry->second->id), "BAG-4",
                       "an event of another kind names it", detail_of(entry->second->kind));
    }
    return grounds;
}

Grounds BagGrounds::of_timing(const Event& event, const Designation& designation) const {
    const auto* timestamper = std::get_if<PublicKey>(&designation);
    const auto timing = judgement_.timing_of(event.id, event.created_at, designation);
    const bool is_conclusion = event.kind == EventKind::Conclusion;
    Grounds grounds;
    grounds.add_if(event.created_at >= time_limit - 1, timestamper != nullptr ? "MAP-4" : "STAMP-5",
                   "its date is far off");
    grounds.add_if(event.created_at >= time_limit, "MAP-4", "its date is outside the kernel's range");
    // An attestation that names nothing readable may have been meant for any event.
    for (const auto& [id, held] : judgement_.bag().attestations) {
        const Event& attestation = events_.at(id);
        const auto names_it = [&](const Tag* tag) { return element(*tag, 1) == event.id.hex(); };
        if (held.record ? held.record->attests != event.id
                        : timing && std::ranges::none_of(Tags(attestation, "e"), names_it))
            continue;
        grounds.add_if(timestamper == nullptr, "ATT-6", "an attestation is ignored");
        if (timestamper == nullptr) continue;
        grounds.add(form_grounds(attestation, own_fault(held.record)));
        grounds.add(of_presence(attestation));
        if (!held.record) continue;
        grounds.add_if(held.signer != *timestamper, "ATT-3", "another key attests", timing.has_value());
        if (held.signer != *timestamper || !timing) continue;
        const auto session = Tags(event, "e", "game_session").sole_id();
        grounds.add_if(instant(held.created_at) != *timing, "STAMP-3", "the earliest of several attestations counts");
        grounds.add_if(held.created_at < event.created_at, "ATT-6", "it is attested before its own date");
        grounds.add_if(session && Tags(attestation, "e", "sashite:session").sole_id() != session, "ATT-5",
                       "the attestation lacks its session tag");
        grounds.add_if(Tags(attestation, "e").size() > 2 || marker_of(Tags(attestation, "e")[0]) != "attests", "ATT-1",
                       "the attestation has other e tags");
    }
    if (!timing) {
        grounds.add_if(is_conclusion, "C3425-12", "it is pending", detail_of(timing.error()));
        grounds.add({reason_for(timing.error()).rule, "it has no timing", detail_of(event.kind), is_conclusion});
    } else if (timestamper != nullptr) {
        const bool differs = *timing != instant(event.created_at);
        const Event* session = event_named(event, "game_session");
        grounds.add_if(session != nullptr && event.created_at < session->created_at, "STAMP-2",
                       "its own date is before its game's");
        grounds.add_if(is_conclusion && differs, "C3425-11", "the cutoff is not its own date");
        grounds.add({"STAMP-2", "an attestation gives the timing", detail_of(event.kind, differs), is_conclusion});
    }
    return grounds;
}

Grounds BagGrounds::of_session(const EventId& id) const {
    const Event& event = events_.at(id);
    const Game& game = judgement_.games().at(id);
    const auto* record = find_record(judgement_.bag().sessions, id);
    const bool follows_founding = game.standing == Cause::BadFounding || game.standing == Cause::PairingPending ||
                                  game.standing == Cause::FoundingUnverified;
    Grounds grounds;
    if (record != nullptr && (follows_founding || depends_on_timing(game.standing)))
        grounds = of_founding(record->founding);
    grounds.add_if(game.standing == Cause::RulesNotHeld, "C3425-13", "its rule system is not held");
    grounds.add(form_grounds(event, game.standing));
    grounds.add(of_presence(event));
    if (record == nullptr) return grounds;
    grounds.add(of_acceptance(id, *record));
    const auto& [players, variants] = record->lineup;
    const bool second_leads = element(Tags(event, "variant")[0], 1) != players[Seat::First].hex();
    grounds.add_if(second_leads && variants[Seat::First] != variants[Seat::Second], "GS-8",
                   "second's variant is given first");
    if (!depends_on_timing(game.standing)) return grounds;
    grounds.add_indirect_if(variants[Seat::First] != variants[Seat::Second], "GS-8", "the variants differ",
                            detail_of(record->lineup.seat_of(event.pubkey) == Seat::First));
    grounds.add_if(record->start_at && record->start_at < game.timing, "GS-4", "its start_at is before its timing");
    grounds.add(of_timing(event, record->terms.designation));
    grounds.add_if(game.superseded_by != nullptr, "BAG-5", "it conforms, though it lost its slot");
    grounds.add_indirect_if(!game.standing, "BAG-5", "it passes every check");
    return grounds;
}

std::map<EventId, SessionGrounds> BagGrounds::of_slot(const Slot& slot) const {
    std::map<EventId, SessionGrounds> rivals;
    for (const auto* session : slot) rivals.emplace(session->first, SessionGrounds{of_session(session->first)});
    for (auto& [id, grounds] : rivals) {
        if (!judgement_.games().at(id).standing) grounds.race = of_race(id, slot, rivals);
    }
    return rivals;
}

Grounds BagGrounds::of_race(const EventId& id, const Slot& slot,
                            const std::map<EventId, SessionGrounds>& rivals) const {
    const Game& game = judgement_.games().at(id);
    const SessionRecord& record = *find_record(judgement_.bag().sessions, id);
    Grounds grounds;
    for (const auto* rival : slot) {
        if (rival->first == id) continue;
        const Game& other = judgement_.games().at(rival->first);
        const bool shares_founding = rival->second.record && rival->second.record->founding == record.founding;
        grounds.add(other.standing ? "GS-11" : "GS-10", "it has a rival",
                    detail_of(game.superseded_by != nullptr, other.timing == game.timing, other.timing < game.timing,
                              shares_founding));
        grounds.add_if(!other.standing && (other.start < game.start) != (other.timing < game.timing), "GS-10",
                       "the starts are in another order than the timings");
        grounds.add_indirect(rivals.at(rival->first).own);
    }
    grounds.add_indirect_if(game.superseded_by != nullptr, "C3425-2", "it is not the game of its slot");
    grounds.add_if(judgement_.games().size() > slot.size(), "GS-11", "another game has a slot of its own");
    if (slot.size() > 1) grounds.add(of_timing(events_.at(id), record.terms.designation));
    grounds.add_indirect(rivals.at(id).own);
    return grounds;
}

Grounds BagGrounds::of_mapping(const SessionRecord& session, const Ruling& ruling) const {
    const TimeControl& control = judgement_.proposal_of(session)->time_control;
    const Period& period = control.front();
    const Status status = ruling.verdict.status;
    Grounds grounds;
    grounds.add_if(status == Status::Agreement, "MAP-1", "a draw tag reaches the kernel",
                   detail_of(session.terms.designation.index()));
    grounds.add_indirect_if(control.size() > 1, "MATCH-4", "each period has a tag", status == Status::Timeout);
    const bool is_plain = control.size() == 1 && !period.plies && status != Status::Timeout;
    grounds.add({"MAP-1", "the founding's time control reaches the kernel",
                 detail_of(control.size() > 1, period.increment > Seconds{0}, period.plies.has_value(),
                           status == Status::Timeout),
                 is_plain});
    return grounds;
}

Grounds BagGrounds::of_plies(const EventId& session) const {
    const SessionRecord& record = *find_record(judgement_.bag().sessions, session);
    const Game& game = judgement_.games().at(session);
    std::set<std::tuple<PublicKey, std::uint64_t, std::string_view>> moves;
    std::set<std::pair<PublicKey, std::uint64_t>> steps;
    Grounds grounds;
    grounds.add_if(record.start_at.has_value(), "STAMP-4", "the Game Session has a start_at",
                   game.start == game.timing);
    const Instant dated = instant(events_.at(session).created_at);
    grounds.add_if(game.timing != dated, "STAMP-4", "the start is not the Game Session's own date", game.start < dated);
    grounds.add_indirect(of_timing(events_.at(session), record.terms.designation));
    for (const auto& ply : judgement_.bag().plies) {
        const auto& [id, held] = ply;
        const Event& event = events_.at(id);
        if (held.session && held.session != session) {
            grounds.add("PLY-1", "a Ply names another session");
            continue;
        }
        const Standing standing = judgement_.standing_of(ply);
        grounds.add(form_grounds(event, standing));
        grounds.add(of_presence(event));
        if (!held.record || !depends_on_timing(standing)) continue;
        grounds.add(of_timing(event, record.terms.designation));
        grounds.add_if(!moves.emplace(held.signer, held.record->step, held.record->content).second, "BAG-3",
                       "a Ply is sent again");
        grounds.add_if(!steps.emplace(held.signer, held.record->step).second, "BAG-3", "a step has several Plies");
        grounds.add_if(
            held.record->step >= std::uint64_t{max_step} || !parse_move(held.record->content), "PLY-8",
            "a Ply can enter no game",
            detail_of(held.record->content.starts_with('['), judgement_.plies_of(session).size() > candidate_cap));
    }
    return grounds;
}

Grounds BagGrounds::of_conclusion(const EventId& id) const {
    const Event& event = events_.at(id);
    const JudgedConclusion& judged = judgement_.conclusions().at(id);
    const auto& session = judgement_.bag().conclusions.at(id).session;
    Grounds grounds;
    grounds.add_if(state_of(judged.standing) == State::Unverified, "C3425-13", "it cannot be recomputed",
                   judged.standing == Cause::SessionAbsent);
    grounds.add(form_grounds(event, judged.standing));
    grounds.add(of_presence(event));
    const auto game = session ? judgement_.games().find(*session) : judgement_.games().end();
    if (judged.standing == Cause::SessionAbsent || judged.standing == Cause::ConclusionWithoutGame) {
        grounds.add("C3425-2", "it names no game that counts",
                    detail_of(judgement_.games().empty(),
                              game == judgement_.games().end() ? GameState::Open : game->second.state()));
    }
    const auto* record = session ? find_record(judgement_.bag().sessions, *session) : nullptr;
    if (record == nullptr || !depends_on_timing(judged.standing)) return grounds;
    grounds.add_if(judgement_.games().size() > 1, "C3425-2", "the bag has several Game Sessions");
    grounds.add_indirect_if(record->founding_kind == EventKind::Pairing && event.pubkey != events_.at(*session).pubkey,
                            "C3425-3", "the player who did not sign the Game Session concludes");
    grounds.add(of_timing(event, record->terms.designation));
    grounds.add_if(record->start_at.has_value(), "STAMP-4", "the Game Session has a start_at");
    const auto cutoff = judgement_.timing_of(id, event.created_at, record->terms.designation);
    grounds.add_if(cutoff && *cutoff == game->second.start, "C3425-9", "the cutoff is the start");
    if (!judged.ruling) return grounds;

    grounds.add(plies_.at(*session));
    const MappedSession mapped = judgement_.map_session(*session);
    const Replay replay(mapped.session);
    const auto is_at = [&](Instant at) {
        return std::ranges::any_of(mapped.session.plies,
                                   [&](const Ply& ply) { return replay.timings().of(ply.id, ply.created_at) == at; });
    };
    grounds.add_if(is_at(*game->second.start), "PLY-9", "a Ply is timed at the start");
    grounds.add_if(is_at(judged.ruling->cutoff), "PLY-9", "a Ply is timed at the cutoff");
    const Conclusion& conclusion = *std::ranges::find(mapped.conclusions, id, &Conclusion::id);
    const Verdict& verdict = judged.ruling->verdict;
    grounds.add_if(
        !judged.ruling->conforming, "C3425-8", "its claim is not the verdict",
        detail_of(conclusion.claim.status == name(verdict.status), conclusion.claim.scores == verdict.scores()));
    grounds.add_if(!judged.standing && game->second.outcome->id != id, "C3425-15",
                   "it conforms, though another is canonical");
    const bool by_first = record->lineup.seat_of(event.pubkey) == Seat::First;
    grounds.add_indirect("C3425-8", "its claim is checked",
                         detail_of(verdict.status, by_first, event.pubkey == events_.at(*session).pubkey));
    grounds.add(of_mapping(*record, *judged.ruling));
    grounds.add_indirect(record::conclusion_grounds(replay, conclusion, conclusion.claim.status));
    return grounds;
}

Grounds BagGrounds::of_outcome(const EventId& session) const {
    const auto& outcome = judgement_.games().at(session).outcome;
    const Designation& designation = find_record(judgement_.bag().sessions, session)->terms.designation;
    Grounds grounds;
    for (const auto* conclusion : judgement_.conclusions_of(session)) {
        const JudgedConclusion& judged = judgement_.conclusions().at(conclusion->first);
        grounds.add_if(judged.standing.has_value(),
                       state_of(judged.standing) == State::Pending ? "C3425-12" : "C3425-14",
                       "a Conclusion takes no slot", detail_of(state_of(judged.standing)));
        if (judged.standing || !outcome) continue;
        grounds.add_if(conclusion->first != outcome->id, "C3425-15", "the earliest conforming Conclusion counts",
                       judged.ruling->cutoff == outcome->cutoff);
        grounds.add(of_timing(events_.at(conclusion->first), designation));
    }
    grounds.add_if(!outcome, "C3425-16", "no Conclusion has ended the game");
    return grounds;
}

}  // namespace sanki::nostr
