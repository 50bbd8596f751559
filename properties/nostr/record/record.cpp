#include "properties/nostr/record/record.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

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
    for (std::size_t place = 0; place < request.events.size(); ++place) {
        const std::string& text = request.events[place];
        const bool is_invalid = std::ranges::binary_search(sifted.invalid, place);
        const bool is_right = given.is_right() || (std::ranges::count(given.json(), Json(place)) > 0) == is_invalid;
        Grounds grounds = validity_grounds(text);
        if (is_invalid) {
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

/// The state that was given, with the two that only the Conclusions tell apart made one.
std::string_view standing_word(std::string_view state) {
    if (state == "concluded") return "open";
    return state == "canonical" ? "conforming" : state;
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
    const auto with_decisions = [decisions = own_decision_grounds(request)](const Grounds& more) {
        Grounds all = decisions;
        all.add(more);
        return all;
    };
    const auto is_state = [](Given state, std::string_view right) {
        return standing_word(state.text_or(right)) == standing_word(right);
    };
    for (const auto& [id, game] : judgement->games()) {
        record.check("session", is_state(given["sessions"][id.hex()]["state"], name(game.state())),
                     with_decisions(grounds.of_session(id)));
    }
    if (!record.wrong_parts().empty()) return;
    for (const auto& [id, judged] : judgement->conclusions()) {
        record.check("conclusion", is_state(given["conclusions"][id.hex()], judgement->state_of_conclusion(id)),
                     with_decisions(grounds.of_conclusion(id)));
    }
    if (!record.wrong_parts().empty()) return;
    for (const auto& [id, game] : judgement->games()) {
        if (!game.is_canonical()) continue;
        const Given session = given["sessions"][id.hex()];
        const auto& outcome = game.outcome;
        const bool is_right = outcome ? session["conclusion"].is(outcome->id.hex()) &&
                                            session["cutoff"].is(unix_seconds(outcome->cutoff)) &&
                                            given["conclusions"][outcome->id.hex()].is("canonical")
                                      : session["state"].is("open");
        record.check("outcome", is_right, grounds.of_outcome(id));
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
