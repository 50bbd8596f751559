// Choices that a right client could make otherwise than the rules marked plain [ours].
#include <nlohmann/json.hpp>

#include "properties/nostr/faults/hooks.hpp"
#include "properties/nostr/faults/retag.hpp"

namespace sanki::nostr {
namespace {

void skip_malformed_links_as_the_library(Event& event) {
    if (event.kind == EventKind::Ply || event.kind == EventKind::Conclusion) return;
    std::erase_if(event.tags, [](const Tag& tag) {
        return (is_tag(tag, "e") || is_tag(tag, "p")) && !marker_of(tag).empty() && !EventId::parse(tag[1]);
    });
}

void clamp_far_dates(Event& event) { event.created_at = std::min(event.created_at, time_limit - 1); }

void leave_rule_systems_unread(Reading& reading) {
    std::erase_if(reading.events, [](const Event& event) { return event.kind == EventKind::RuleSystem; });
}

void report_game_as(State state, const EventId& session, Json& response, const Judgement& judgement) {
    response["sessions"][session.hex()] = {{"state", name(state)}};
    for (const auto* conclusion : judgement.conclusions_of(session)) {
        response["conclusions"][conclusion->first.hex()] = name(state);
    }
}

void doubt_unchecked_rematches(Json& response, const Judgement& judgement) {
    for (const auto& [id, game] : judgement.games()) {
        if (game.standing) continue;
        const EventId& founding = find_record(judgement.bag().sessions, id)->founding;
        if (judgement.foundings().at(founding).link_unchecked)
            report_game_as(State::Unverified, id, response, judgement);
    }
}

void refuse_lone_malformed_entry(Json& response, const Judgement& judgement) {
    const Bag& bag = judgement.bag();
    for (const auto& [id, session] : bag.sessions) {
        const auto* pairing = session.record ? find_record(bag.pairings, session.record->founding) : nullptr;
        if (pairing == nullptr) continue;
        for (const EventId& entry : pairing->entries) {
            if (bag.contains(entry) && find_record(bag.entries, entry) == nullptr) {
                report_game_as(State::NonConforming, id, response, judgement);
            }
        }
    }
}

void check_rules_and_timing_first(Json& response, const Judgement& judgement) {
    for (const auto& [id, session] : judgement.bag().sessions) {
        if (!session.record) continue;
        const MatchTerms& terms = session.record->terms;
        if (!judgement.told().rules.contains(terms.rules)) {
            report_game_as(State::Unverified, id, response, judgement);
        } else if (!judgement.games().at(id).timing && judgement.games().at(id).standing != Cause::TimeOutOfRange) {
            report_game_as(State::Pending, id, response, judgement);
        }
    }
}

void check_session_and_timing_first(Json& response, const Judgement& judgement) {
    const Bag& bag = judgement.bag();
    for (const auto& [id, conclusion] : bag.conclusions) {
        if (!conclusion.session) continue;
        if (!bag.contains(*conclusion.session)) response["conclusions"][id.hex()] = name(State::Unverified);
        const auto* session = find_record(bag.sessions, *conclusion.session);
        if (session == nullptr) continue;
        const auto timing = judgement.timing_of(id, conclusion.created_at, session->terms.designation);
        if (!timing && timing.error() != Cause::TimeOutOfRange)
            response["conclusions"][id.hex()] = name(State::Pending);
    }
}

}  // namespace

std::span<const FaultEntry> other_readings() {
    using enum Level;
    // clang-format off
    static constexpr FaultEntry faults[] = {
        {"surplus-malformed-link-skipped", "TAG-8",
         "outside Plies and Conclusions, a marked tag with bad hex is not counted", Advisory,
         {.amend = skip_malformed_links_as_the_library}},
        {"far-date-clamped", "STAMP-5", "a date of 2^40 or more counts as 2^40 - 1", Advisory,
         {.amend = clamp_far_dates}},
        {"rule-system-event-unread", "RS-6", "a Rule System event in the bag is not checked", Advisory,
         {.rework = leave_rule_systems_unread}},
        {"unchecked-rematch-unverified", "DC-11", "a rematch whose link cannot be checked is unverified", Advisory,
         {.revise = doubt_unchecked_rematches}},
        {"lone-entry-checked", "PAIR-8", "a malformed entry spoils a Pairing even if the other is missing", Advisory,
         {.revise = refuse_lone_malformed_entry}},
        {"session-doubts-come-first", "GS-13",
         "a Game Session is unverified or pending before it is compared with its founding", Advisory,
         {.revise = check_rules_and_timing_first}},
        {"conclusion-doubts-come-first", "C3425-17",
         "a Conclusion is unverified or pending before its tags are checked", Advisory,
         {.revise = check_session_and_timing_first}},
    };
    // clang-format on
    return faults;
}

}  // namespace sanki::nostr
