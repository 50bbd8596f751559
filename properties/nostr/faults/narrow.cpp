// Faults that are confined to one kind of event, one mode, one founding, one ending or one place among the tags.
#include <nlohmann/json.hpp>

#include "engine/nostr/values.hpp"
#include "properties/nostr/faults/hooks.hpp"
#include "properties/nostr/faults/retag.hpp"

namespace sanki::nostr {
namespace {

/// Of the tags with that name, reads only the first or only the last.
void keep_one_tag(Event& event, EventKind kind, std::string_view name, bool keeps_last) {
    if (event.kind != kind || Tags(event, name).size() < 2) return;
    const Tags found(event, name);
    Tag kept = found[keeps_last ? found.size() - 1 : 0];
    drop_tags(event, name);
    event.tags.push_back(std::move(kept));
}

void read_first_step(Event& event) { keep_one_tag(event, EventKind::Ply, "step", false); }
void read_last_deadline(Event& event) { keep_one_tag(event, EventKind::DirectChallenge, "accept_until", true); }
void read_first_period(Event& event) { keep_one_tag(event, event.kind, "time_control", false); }

void find_marker_anywhere(Event& event) {
    for (Tag& tag : event.tags) {
        if (event.kind == EventKind::GameSession && is_tag(tag, "e") && tag.size() == 3)
            tag.insert(tag.begin() + 2, "");
    }
}

void seat_players_by_order(Event& event) {
    const Tags players(event, "p", "player");
    if (event.kind != EventKind::GameSession || players.size() != 2 || Tags(event, "seat").size() != 2) return;
    const std::string first = players[0][1];
    for (Tag& tag : event.tags) {
        if (is_tag(tag, "seat") && tag.size() > 2) tag[2] = tag[1] == first ? "first" : "second";
    }
}

void assume_challenger_is_first(Event& event) {
    if (event.kind == EventKind::DirectChallenge && Tags(event, "seat").empty())
        event.tags.push_back({"seat", "first"});
}

void excuse_work_on_entries(Event& event) {
    if (event.kind != EventKind::OpenChallenge) return;
    drop_tags(event, "nonce");
    event.tags.push_back({"nonce", "0", "0"});
}

void trim_relay_urls(Event& event) {
    Tag* relay = find_tag(event, "timing_relay");
    if (relay != nullptr && (*relay)[1].ends_with('/')) (*relay)[1].pop_back();
}

void drop_increments(Event& event) {
    for (Tag& tag : event.tags) {
        if (is_tag(tag, "time_control") && tag.size() == 3 && tag[1] != "0" && parse_decimal(tag[2])) tag[2] = "0";
    }
}

void read_retired_kind_as_ply(Event& event) {
    if (event.kind == EventKind{3424}) event.kind = EventKind::Ply;
}

void hold_rules_in_the_bag(Reading& reading) {
    for (const Event& event : reading.events) {
        if (event.kind == EventKind::RuleSystem) reading.told.rules.insert(event.id);
    }
}

void let_matchmaker_attest(Reading& reading) {
    for (Event& pairing : reading.events) {
        const auto timestamper = PublicKey::parse(value_of_tag(pairing, "p", "timestamper"));
        if (pairing.kind != EventKind::Pairing || !timestamper) continue;
        for (Event& event : reading.events) {
            if (event.kind == EventKind::Attestation && event.pubkey == pairing.pubkey) event.pubkey = *timestamper;
        }
    }
}

void assume_plies_accepted(Reading& reading) {
    for (const Event& event : reading.events) {
        if (event.kind == EventKind::Ply && reading.told.accepted) reading.told.accepted->insert(event.id);
    }
}

void time_sessions_by_own_date(Reading& reading) {
    for_each_link(reading, EventKind::Attestation, "attests", [](Event& attestation, const Event& attested) {
        if (attested.kind == EventKind::GameSession) attestation.created_at = attested.created_at;
    });
}

void drop_attested_plies_by_own_date(Reading& reading) {
    for_each_link(reading, EventKind::Ply, "game_session", [](Event& ply, Event& session) {
        if (find_tag(session, "p", "timestamper") != nullptr && ply.created_at < session.created_at) ply.tags.clear();
    });
}

void check_first_entry_only(Reading& reading) {
    for (const Event& event : reading.events) {
        const auto pairing = event.kind == EventKind::Pairing ? read_pairing(event) : tl::unexpected(Cause::BadEntry);
        Event* second = pairing ? reading.find(pairing->entries[1].hex()) : nullptr;
        if (second != nullptr) copy_tags(event, *second, "time_control");
    }
}

void believe_cited_conclusions(Reading& reading) {
    for_each_link(reading, EventKind::DirectChallenge, "concluded_by", [](Event& rematch, const Event& /*cited*/) {
        (*find_tag(rematch, "e", "concluded_by"))[1].assign(64, '0');
    });
}

/// Reports as conforming each wrong claim that `is_near` its verdict.
template <bool (*is_near)(const Claim& claim, const Verdict& verdict)>
void believe_near_claims(Json& response, const Judgement& judgement) {
    for (const auto& [id, judged] : judgement.conclusions()) {
        if (judged.standing != Cause::WrongClaim) continue;
        if (is_near(*find_record(judgement.bag().conclusions, id)->claim(), judged.ruling->verdict)) {
            response["conclusions"][id.hex()] = name(State::Conforming);
        }
    }
}

bool has_right_scores(const Claim& claim, const Verdict& verdict) { return claim.scores == verdict.scores(); }
bool has_right_status(const Claim& claim, const Verdict& verdict) { return claim.status == name(verdict.status); }
bool is_timeout_after_mate(const Claim& claim, const Verdict& verdict) {
    return claim.status == name(Status::Timeout) && verdict.status == Status::Checkmate;
}

void let_anyone_conclude_a_mate(Json& response, const Judgement& judgement) {
    for (const auto& [id, judged] : judgement.conclusions()) {
        if (judged.standing != Cause::ConclusionByStranger) continue;
        const Held<ConclusionRecord>& held = judgement.bag().conclusions.at(id);
        const auto& outcome = judgement.games().at(*held.session).outcome;
        if (outcome && outcome->verdict.status == Status::Checkmate && held.record->status == name(Status::Checkmate)) {
            response["conclusions"][id.hex()] = name(State::Conforming);
        }
    }
}

std::optional<Event> trusting_attestations(std::string_view text) {
    const auto parsed = parse_event(text);
    const auto event = parsed && parsed->kind == EventKind::Attestation ? parsed : validate_event(text);
    return event ? std::optional(*event) : std::nullopt;
}

std::optional<Event> hashing_tidied_tags(std::string_view text) {
    auto event = validate_event(text);
    const auto is_tidied = [](const Tag& tag) {
        return (is_tag(tag, "relay") && !element(tag, 1).ends_with('/')) ||
               (is_tag(tag, "nonce") && element(tag, 1).size() > 1 && tag[1].starts_with('0'));
    };
    return event && std::ranges::none_of(event->tags, is_tidied) ? std::optional(*event) : std::nullopt;
}

}  // namespace

std::span<const FaultEntry> narrow_faults() {
    using enum Level;
    // clang-format off
    static constexpr FaultEntry faults[] = {
        {"first-step-tag-read", "PLY-4", "of a Ply's step tags the first is read", Required,
         {.amend = read_first_step}},
        {"last-deadline-tag-read", "DC-5", "of a challenge's deadlines the last is read", Required,
         {.amend = read_last_deadline}},
        {"first-period-tag-read", "MATCH-4", "only the first time_control tag is read", Required,
         {.amend = read_first_period}},
        {"marker-found-anywhere", "TAG-1", "a Game Session's link may have its marker in place of the hint", Required,
         {.amend = find_marker_anywhere}},
        {"seats-by-tag-order", "GS-2", "the first p tag of a Game Session takes the first seat", Required,
         {.amend = seat_players_by_order}},
        {"open-seat-is-first", "DC-4", "a challenger who leaves the seat open must sit first", Required,
         {.amend = assume_challenger_is_first}},
        {"entry-work-unchecked", "OC-1", "an Open Challenge needs no proof of work", Required,
         {.amend = excuse_work_on_entries}},
        {"relay-urls-trimmed", "MATCH-3", "relay urls are compared without a trailing slash", Required,
         {.amend = trim_relay_urls}},
        {"increment-tag-dropped", "MAP-1", "the increment of a time_control tag never reaches the kernel", Required,
         {.amend = drop_increments}},
        {"retired-kind-is-a-ply", "BAG-4", "an event of kind 3424 is read as a Ply", Required,
         {.amend = read_retired_kind_as_ply}},
        {"rules-in-the-bag-held", "RS-4", "a rule system is held because its event is in the bag", Required,
         {.rework = hold_rules_in_the_bag}},
        {"matchmaker-attests", "ATT-3", "the matchmaker's attestation counts as the timestamper's", Required,
         {.rework = let_matchmaker_attest}},
        {"ply-acceptance-assumed", "STAMP-1", "a Ply counts whether or not the relay accepted it", Required,
         {.rework = assume_plies_accepted}},
        {"session-timed-by-own-date", "STAMP-2", "an attested Game Session is timed by its own date", Required,
         {.rework = time_sessions_by_own_date}},
        {"attested-ply-dropped-by-date", "STAMP-2", "an attested Ply dated before its Game Session is dropped", Required,
         {.rework = drop_attested_plies_by_own_date}},
        {"second-entry-clock-unchecked", "PAIR-5", "only the first entry's time control is compared with the Pairing's",
         Required, {.rework = check_first_entry_only}},
        {"cited-conclusion-believed", "DC-9", "a rematch stands whatever the Conclusion that it cites", Required,
         {.rework = believe_cited_conclusions}},
        {"signed-claim-by-scores", "C3425-8", "a Conclusion with the right scores may have any status", Required,
         {.revise = believe_near_claims<has_right_scores>}},
        {"signed-claim-by-status", "C3425-8", "a Conclusion with the right status may have any scores", Required,
         {.revise = believe_near_claims<has_right_status>}},
        {"timeout-claimed-after-mate", "C3425-8", "a timeout may be claimed although a mate outranks it", Required,
         {.revise = believe_near_claims<is_timeout_after_mate>}},
        {"anyone-concludes-a-mate", "C3425-3", "a stranger may conclude a game that has ended in mate", Required,
         {.revise = let_anyone_conclude_a_mate}},
        {"attestation-signature-unchecked", "NOSTR-11", "an attestation is believed without its id and signature",
         Required, {.read = trusting_attestations}},
        {"tags-tidied-before-hashing", "NOSTR-8", "a relay url gains a slash, and a nonce loses its leading zeros",
         Required, {.read = hashing_tidied_tags}},
    };
    // clang-format on
    return faults;
}

}  // namespace sanki::nostr
