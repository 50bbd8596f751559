#include "properties/nostr/record/record.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/abi/request.hpp"
#include "engine/nostr/crypto.hpp"
#include "engine/nostr/operations.hpp"
#include "engine/nostr/validation.hpp"
#include "properties/nostr/own_decisions.hpp"
#include "properties/nostr/record/bag.hpp"
#include "properties/nostr/record/events.hpp"

namespace sanki::nostr {
namespace {

void retrace(Record& record, const ValidateRequest& request, Given given) {
    const auto event = validate_event(request.text);
    if (!event) record.realism = Realism::Exercise;
    if (!record.check("validity", given["valid"].is(event.has_value()), validity_grounds(request.text)) || !event)
        return;
    Grounds work;
    work.add("POW-1", "the leading zero bits of the id");
    record.check("difficulty", given["difficulty"].is(difficulty_of(event->id)), work);
}

bool check_validity(Record& record, const JudgeRequest& request, const Sifted& sifted, Given given) {
    std::set<std::string_view> invalid_texts;
    Grounds counting;
    counting.add("WOP-5", "the invalid texts are listed by their places");
    const bool lists_as_many = given.is_right() || given.json().size() == sifted.invalid.size();
    if (!sifted.invalid.empty() && lists_as_many && !record.check("places", given.is(sifted.invalid), counting))
        return false;
    for (std::size_t place = 0; place < request.events.size(); ++place) {
        const std::string& text = request.events[place];
        const bool is_invalid = std::ranges::binary_search(sifted.invalid, place);
        const bool is_right = given.is_right() || (std::ranges::count(given.json(), Json(place)) > 0) == is_invalid;
        Grounds grounds = validity_grounds(text);
        if (is_invalid) {
            grounds.add_if(!invalid_texts.insert(text).second, "WOP-5", "an invalid text is there again");
            const auto forged = parse_event(text);
            grounds.add_if(forged && sifted.bag.contains(forged->id), "BAG-2", "a valid event has its id");
        }
        record.check("validity", is_right, grounds);
    }
    return record.wrong_parts().empty();
}

Grounds own_decision_grounds(const JudgeRequest& request) {
    Grounds grounds;
    const std::vector<std::string> decisions = own_decisions_behind(request);
    for (const std::string_view rule : {"TAG-8", "STAMP-5", "RS-6", "DC-11", "PAIR-8", "GS-13", "C3425-17"}) {
        grounds.add_if(std::ranges::count(decisions, rule) > 0, rule, "the documents leave the state open");
    }
    return grounds;
}

/// The state, with those made one that only rivals and Conclusions tell apart.
std::string_view own_state(std::string_view state) {
    return state == "concluded" || state == "open" || state == "superseded" || state == "canonical" ? "conforming"
                                                                                                    : state;
}

Grounds joined(Grounds first, const Grounds& second) {
    first.add(second);
    return first;
}

/// A wrong state puts out the race for its slot and the rematches of that slot, so those are not checked.
void check_sessions(Record& record, const Judgement& judgement, const BagGrounds& grounds, const Grounds& decisions,
                    Given given) {
    const auto state_given = [&](const EventId& id) {
        return given[id.hex()]["state"].text_or(name(judgement.games().at(id).state()));
    };
    const auto has_own_state = [&](const EventId& id) {
        return own_state(state_given(id)) == own_state(name(judgement.games().at(id).state()));
    };
    // Nothing tells which slot a malformed one would compete for.
    const bool has_stray_rival = std::ranges::any_of(judgement.bag().sessions, [&](const auto& session) {
        return !session.second.record && !has_own_state(session.first);
    });
    std::set<EventId> spoilt;
    for (const Slot& slot : slots_in_order(judgement.bag())) {
        bool is_right = true;
        const std::map<EventId, SessionGrounds> of_slot = grounds.of_slot(slot);
        for (const auto* session : slot) {
            const auto& [id, held] = *session;
            const auto* rematch = rematch_challenge_of(judgement.bag(), held);
            // A verifier that withholds its approval has seen the cause, and may only name the state wrongly.
            const State state = state_of(judgement.games().at(id).standing);
            const bool is_open = state == State::Pending || state == State::Unverified;
            Grounds own = decisions;
            own.add_if(is_open && own_state(state_given(id)) != "conforming", "GS-12",
                       "it fails no check, and is not known to conform",
                       detail_of(judgement.games().at(id).standing.value_or(Cause{})));
            own.add(of_slot.at(id).own);
            own.add_indirect(of_slot.at(id).race);
            is_right &= !(rematch != nullptr && spoilt.contains(rematch->record->rematch->rematch_of)) &&
                        record.check("session", has_own_state(id), own);
        }
        for (const auto* session : slot) {
            const EventId& id = session->first;
            const Game& game = judgement.games().at(id);
            if (!is_right || has_stray_rival || game.standing) continue;
            is_right = record.check("slot", (state_given(id) == "superseded") != game.is_canonical(),
                                    joined(decisions, of_slot.at(id).race));
        }
        for (const auto* session : slot) {
            if (!is_right) spoilt.insert(session->first);
        }
    }
}

void retrace(Record& record, const JudgeRequest& request, Given given) {
    const Sifted sifted = sift(request.events);
    const auto judgement = Judgement::of(sifted.bag, request.told);
    if (!judgement || !given["sessions"].is_there(true) || !given["conclusions"].is_there(true)) return;
    const auto is_refused = [](const auto& judged) {
        return state_of(judged.second.standing) == State::NonConforming && judged.second.standing != Cause::WrongClaim;
    };
    if (!sifted.invalid.empty() || std::ranges::any_of(judgement->games(), is_refused) ||
        std::ranges::any_of(judgement->conclusions(), is_refused)) {
        record.realism = Realism::Exercise;
    }
    if (!check_validity(record, request, sifted, given["invalid"])) return;

    const BagGrounds grounds(request.events, *judgement);
    const Grounds decisions = own_decision_grounds(request);
    check_sessions(record, *judgement, grounds, decisions, given["sessions"]);
    if (!record.wrong_parts().empty()) return;
    for (const auto& [id, judged] : judgement->conclusions()) {
        const std::string_view right = judgement->state_of_conclusion(id);
        record.check("conclusion", own_state(given["conclusions"][id.hex()].text_or(right)) == own_state(right),
                     joined(decisions, grounds.of_conclusion(id)));
    }
    if (!record.wrong_parts().empty()) return;
    for (const auto& [id, game] : judgement->games()) {
        if (!game.is_canonical()) continue;
        const Given session = given["sessions"][id.hex()];
        const auto& outcome = game.outcome;
        const bool is_right =
            outcome ? session["conclusion"].is(outcome->id.hex()) && session["cutoff"].is(unix_seconds(outcome->cutoff))
                    : session["state"].is("open");
        if (!record.check("outcome", is_right, grounds.of_outcome(id)) || !outcome) continue;
        Grounds naming;
        naming.add("WOP-6", "the Conclusion that counts is called canonical");
        record.check("naming", given["conclusions"][outcome->id.hex()].is("canonical"), naming);
    }
}

template <class Request>
void retrace_decoded(Record& record, const tl::expected<Request, abi::Error>& request, std::string_view rule,
                     Given given) {
    if (!request) return record.check_refusal(request.error(), given);
    Grounds form;
    form.add(rule, "the form of the response");
    record.set_form(form);
    retrace(record, *request, given);
}

}  // namespace

Record retrace_request(std::string_view text, Given given) {
    Record record;
    if (const auto strict = abi::decode_request(text); !strict) {
        record.check_refusal(strict.error(), given);
    } else if (const Json request = parse_json(text); request["op"] == validate_op) {
        retrace_decoded(record, decode_validate_request(request), "WOP-3", given);
    } else {
        retrace_decoded(record, decode_judge_request(request), "WOP-7", given);
    }
    return record;
}

}  // namespace sanki::nostr
