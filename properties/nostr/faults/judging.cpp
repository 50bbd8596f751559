// Faults in judging the events of a bag against one another.
#include <nlohmann/json.hpp>

#include "properties/nostr/faults/hooks.hpp"
#include "properties/nostr/faults/retag.hpp"

namespace sanki::nostr {
namespace {

void take_seats_from_session(Reading& reading) {
    for_each_link(reading, EventKind::Conclusion, "game_session",
                  [](Event& conclusion, const Event& session) { copy_tags(session, conclusion, "seat"); });
}

void take_strangers_for_second(Reading& reading) {
    for_each_link(reading, EventKind::Conclusion, "game_session", [](Event& conclusion, const Event& named) {
        const auto session = read_session(named);
        if (session && !session->lineup.seat_of(conclusion.pubkey))
            conclusion.pubkey = session->lineup.players[Seat::Second];
    });
}

void apply_conclusions_to_any_session(Reading& reading) {
    const auto session = std::ranges::find(reading.events, EventKind::GameSession, &Event::kind);
    for (Event& event : reading.events) {
        Tag* link = event.kind == EventKind::Conclusion ? find_tag(event, "e", "game_session") : nullptr;
        if (link != nullptr && session != reading.events.end() && EventId::parse((*link)[1]))
            (*link)[1] = session->id.hex();
    }
}

void believe_any_attester(Reading& reading) {
    std::optional<PublicKey> timestamper;
    for (Event& event : reading.events) {
        if (event.kind == EventKind::GameSession)
            timestamper = PublicKey::parse(value_of_tag(event, "p", "timestamper"));
    }
    for (Event& event : reading.events) {
        if (event.kind == EventKind::Attestation) event.pubkey = timestamper.value_or(event.pubkey);
    }
}

void cut_off_at_own_date(Reading& reading) {
    for_each_link(reading, EventKind::Attestation, "attests", [](Event& attestation, const Event& attested) {
        if (attested.kind == EventKind::Conclusion) attestation.created_at = attested.created_at;
    });
}

void refuse_early_attestations(Reading& reading) {
    for_each_link(reading, EventKind::Attestation, "attests", [](Event& attestation, const Event& attested) {
        if (attestation.created_at < attested.created_at) attestation.tags.clear();
    });
}

void require_session_tag(Reading& reading) {
    for_each_link(reading, EventKind::Attestation, "attests", [](Event& attestation, Event& attested) {
        const std::string session = value_of_tag(attested, "e", "game_session");
        if (!session.empty() && value_of_tag(attestation, "e", "sashite:session") != session) attestation.tags.clear();
    });
}

void keep_latest_attestation(Reading& reading) {
    std::map<std::pair<PublicKey, EventId>, std::int64_t> latest;
    for (int pass = 0; pass < 2; ++pass) {
        for_each_link(reading, EventKind::Attestation, "attests", [&](Event& attestation, const Event& attested) {
            std::int64_t& date = latest[{attestation.pubkey, attested.id}];
            attestation.created_at = date = std::max(date, attestation.created_at);
        });
    }
}

void drop_resent_plies(Reading& reading) {
    std::set<std::string> seen;
    for (Event& event : reading.events) {
        if (event.kind != EventKind::Ply) continue;
        const std::string move =
            event.pubkey.hex() + value_of_tag(event, "e") + value_of_tag(event, "step") + event.content;
        if (!seen.insert(move).second) event.tags.clear();
    }
}

void honour_removals(Reading& reading) {
    for_each_link(reading, EventKind{5}, {}, [](const Event& request, Event& deleted) {
        if (request.pubkey == deleted.pubkey) deleted.tags.clear();
    });
    std::erase_if(reading.events, [](const Event& event) { return !Tags(event, "expiration").empty(); });
}

void trust_every_matchmaker(Reading& reading) {
    std::erase_if(reading.events, [](const Event& event) { return event.kind == EventKind::OpenChallenge; });
    for (const Event& event : reading.events) reading.told.matchmakers.insert(event.pubkey);
}

void hold_every_rule_system(Reading& reading) {
    for (Event& event : reading.events) {
        if (const auto rules = EventId::parse(value_of_tag(event, "e", "rules"))) reading.told.rules.insert(*rules);
    }
}

void mend_challenges(Event& event) {
    if (event.kind != EventKind::DirectChallenge) return;
    event.content.clear();
    drop_tags(event, "expiration");
    drop_tags(event, "nonce");
    event.tags.push_back({"nonce", "0", "0"});
}

void forget_rematch_links(Event& event) {
    if (find_tag(event, "e", "rematch_of") == nullptr || find_tag(event, "e", "concluded_by") == nullptr) return;
    std::erase_if(event.tags,
                  [](const Tag& tag) { return is_tag(tag, "e", "rematch_of") || is_tag(tag, "e", "concluded_by"); });
}

/// Each Game Session gets a copy of its challenge, and so a slot of its own.
void open_every_rival(Reading& reading) {
    std::vector<Event> copies;
    for_each_link(reading, EventKind::GameSession, "direct_challenge", [&](Event& session, const Event& founding) {
        if (founding.kind != EventKind::DirectChallenge) return;
        Event& copy = copies.emplace_back(founding);
        // The copy keeps the start of the id, which is its proof of work.
        std::copy_n(session.id.bytes.begin() + 16, 16, copy.id.bytes.begin() + 16);
        (*find_tag(session, "e", "direct_challenge"))[1] = copy.id.hex();
    });
    reading.events.insert(reading.events.end(), copies.begin(), copies.end());
}

void let_wrong_rivals_block(Json& response, const Judgement& judgement) {
    const auto& sessions = judgement.bag().sessions;
    for (const auto& [wrong_id, wrong] : judgement.games()) {
        if (state_of(wrong.standing) != State::NonConforming || !wrong.timing) continue;
        for (const auto& [id, game] : judgement.games()) {
            const bool is_blocked = game.is_canonical() && wrong.timing < game.timing &&
                                    sessions.at(id).record->founding == sessions.at(wrong_id).record->founding;
            if (is_blocked) response["sessions"][id.hex()] = {{"state", "superseded"}};
        }
    }
}

/// Makes canonical, in each concluded game, the conforming Conclusion that `prefers` puts first.
void choose_conclusions(Json& response, const Judgement& judgement, bool (*prefers)(Instant candidate, Instant best)) {
    for (const auto& [session, game] : judgement.games()) {
        if (!game.outcome) continue;
        Canonical best = *game.outcome;
        for (const auto* conclusion : judgement.conclusions_of(session)) {
            const auto& ruling = judgement.conclusions().at(conclusion->first).ruling;
            if (ruling && ruling->conforming && prefers(ruling->cutoff, best.cutoff))
                best = {conclusion->first, ruling->cutoff, ruling->verdict};
        }
        response["conclusions"][game.outcome->id.hex()] = "conforming";
        response["conclusions"][best.id.hex()] = "canonical";
        Json& outcome = response["sessions"][session.hex()];
        outcome["conclusion"] = best.id.hex();
        outcome["cutoff"] = unix_seconds(best.cutoff);
        outcome["verdict"]["status"] = name(best.verdict.status);
        for (const Seat seat : seats)
            outcome["verdict"]["result"][std::string(name(seat))] = best.verdict.scores()[seat];
    }
}

/// Reports another state for the Conclusions that have this cause.
template <Cause Given, State Reported>
void misreport(Json& response, const Judgement& judgement) {
    for (const auto& [id, judged] : judgement.conclusions()) {
        if (judged.standing == Given) response["conclusions"][id.hex()] = name(Reported);
    }
}

void refuse_far_dates(Json& response, const Judgement& judgement) {
    const auto is_far = [](const auto& event) { return event.second.created_at >= time_limit; };
    if (std::ranges::any_of(judgement.bag().plies, is_far) ||
        std::ranges::any_of(judgement.bag().conclusions, is_far)) {
        response = Json::parse(R"({"error":{"code":"malformed","message":"a time is out of range"}})");
    }
}

}  // namespace

std::span<const FaultEntry> judging_faults() {
    using enum Level;
    static constexpr FaultEntry faults[] = {
        {"conclusion-for-any-session",
         "C3425-2",
         "a Conclusion of another session is read as one of this session",
         Required,
         {.rework = apply_conclusions_to_any_session}},
        {"every-rival-is-a-game",
         "C3425-2",
         "every Game Session on a challenge opens a game, canonical or not",
         Required,
         {.rework = open_every_rival}},
        {"stranger-concludes",
         "C3425-3",
         "whoever is not first concludes as second",
         Required,
         {.rework = take_strangers_for_second}},
        {"seat-tags-unchecked",
         "C3425-5",
         "the seat tags of a Conclusion are not read",
         Required,
         {.rework = take_seats_from_session}},
        {"claim-believed",
         "C3425-8",
         "a wrong claim is reported as conforming",
         Required,
         {.revise = misreport<Cause::WrongClaim, State::Conforming>}},
        {"cutoff-at-own-date",
         "C3425-11",
         "an attested Conclusion is cut off at its own date",
         Required,
         {.rework = cut_off_at_own_date}},
        {"pending-is-non-conforming",
         "C3425-12",
         "an unattested Conclusion is reported as non-conforming",
         Required,
         {.revise = misreport<Cause::NotAttested, State::NonConforming>}},
        {"any-rule-system-held",
         "C3425-13",
         "a game under any rule system is judged by Sanki's rules",
         Required,
         {.rework = hold_every_rule_system}},
        {"latest-signed-conclusion-wins",
         "C3425-15",
         "the latest conforming Conclusion is canonical",
         Required,
         {.revise =
              [](Json& response, const Judgement& judgement) {
                  choose_conclusions(response, judgement,
                                     [](Instant candidate, Instant best) { return candidate > best; });
              }}},
        {"signed-tie-to-largest-id",
         "C3425-15",
         "of Conclusions with one cutoff the largest id is canonical",
         Required,
         {.revise =
              [](Json& response, const Judgement& judgement) {
                  choose_conclusions(response, judgement,
                                     [](Instant candidate, Instant best) { return candidate == best; });
              }}},
        {"absent-session-refused",
         "C3425-13",
         "a Conclusion whose session is not in the bag is non-conforming",
         Required,
         {.revise = misreport<Cause::SessionAbsent, State::NonConforming>}},
        {"relay-acceptance-assumed",
         "STAMP-1",
         "an event counts whether or not the relay accepted it",
         Required,
         {.rework = [](Reading& reading) { reading.told.accepted.reset(); }}},
        {"latest-signed-attestation",
         "STAMP-3",
         "of several attestations the latest counts",
         Required,
         {.rework = keep_latest_attestation}},
        {"any-attester-believed",
         "ATT-3",
         "an attestation confers timing whoever signed it",
         Required,
         {.rework = believe_any_attester}},
        {"session-tag-required",
         "ATT-5",
         "an attestation without its session tag confers nothing",
         Required,
         {.rework = require_session_tag}},
        {"early-attestation-refused",
         "ATT-6",
         "an attestation dated before its event confers nothing",
         Required,
         {.rework = refuse_early_attestations}},
        {"far-date-voids-the-bag",
         "MAP-4",
         "one event dated 2^40 or later makes the whole request an error",
         Required,
         {.revise = refuse_far_dates}},
        {"resent-ply-dropped",
         "BAG-3",
         "of Plies with one signer, step and content only the first is kept",
         Required,
         {.rework = drop_resent_plies}},
        {"removal-honoured",
         "BAG-4",
         "a deletion request or an expiration tag removes an event",
         Required,
         {.rework = honour_removals}},
        {"challenge-need-not-conform",
         "GS-5",
         "a challenge founds a game whatever its nonce and its message",
         Required,
         {.amend = mend_challenges}},
        {"wrong-rival-blocks",
         "GS-11",
         "an earlier, non-conforming Game Session holds the slot",
         Required,
         {.revise = let_wrong_rivals_block}},
        {"rematch-links-ignored",
         "DC-8",
         "a rematch is an ordinary challenge, with a slot of its own",
         Required,
         {.amend = forget_rematch_links}},
        {"pairing-unchecked",
         "PAIR-5",
         "a Pairing is believed without its entries, whoever signed it",
         Required,
         {.rework = trust_every_matchmaker}},
    };
    return faults;
}

}  // namespace sanki::nostr
