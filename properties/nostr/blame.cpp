#include "properties/nostr/blame.hpp"

#include <nlohmann/json.hpp>

#include "properties/harness/json.hpp"
#include "properties/nostr/requests.hpp"

namespace sanki::nostr {
namespace {

using Rules = std::vector<std::string>;

Json member_of(const Json& object, const std::string& name) {
    return object.is_object() ? object.value(name, Json()) : Json();
}

Rules rule_of(Cause cause) { return {std::string(reason_for(cause).rule)}; }

/// Why the validity of a text could be mistaken.
Rules blame_validity(std::string_view text) {
    const auto event = validate_event(text);
    if (!event) return {std::string(reason_for(event.error()).rule)};
    std::string strings = event->content;
    for (const Tag& tag : event->tags) {
        for (const std::string& element : tag) strings += element;
    }
    const auto is_other_control = [](unsigned char byte) {
        return byte < 0x20 && (byte < '\b' || byte > '\r' || byte == '\v');
    };
    const auto is_awkward = [](unsigned char byte) {
        return byte < 0x20 || byte >= 0x7F ||
               std::string_view("\"\\/<>&'").find(static_cast<char>(byte)) != std::string_view::npos;
    };
    if (std::ranges::any_of(strings, is_other_control)) return {"NOSTR-10"};
    if (std::ranges::any_of(strings, is_awkward)) return {"NOSTR-9"};
    return text == to_text(*event) ? Rules{"NOSTR-8", "NOSTR-11"} : Rules{"NOSTR-1"};
}

/// The rule that sets aside a Game Session, through its founding if the fault lies there.
Rules blame_session(const Judgement& judgement, const EventId& id) {
    const Game& game = judgement.games().at(id);
    if (!game.standing) return {game.superseded_by != nullptr ? "GS-10" : "BAG-5"};
    Rules rules = rule_of(*game.standing);
    const auto* record = find_record(judgement.bag().sessions, id);
    const auto founding =
        record != nullptr ? judgement.foundings().find(record->founding) : judgement.foundings().end();
    if (founding != judgement.foundings().end() && founding->second.standing) {
        rules.insert(rules.begin(), rule_of(*founding->second.standing).front());
    }
    return rules;
}

Rules blame_conclusion(const Judgement& judgement, const EventId& id, const Json& reported) {
    const Standing standing = judgement.conclusions().at(id).standing;
    if (standing && standing != Cause::WrongClaim) return rule_of(*standing);
    if (!standing && (reported == "canonical" || reported == "conforming")) return {};
    // The verdict is another, most likely because of a Ply that should not count.
    for (const auto* ply : judgement.plies_of(*judgement.bag().conclusions.at(id).session)) {
        if (const Standing left_out = judgement.standing_of(*ply)) return {rule_of(*left_out).front(), "C3425-8"};
    }
    return {reported == "pending" ? "C3425-12" : "C3425-8"};
}

Rules blame_bag(const JudgeRequest& request, const Json& expected, const Json& actual) {
    const Json invalid = member_of(actual, "invalid");
    if (!invalid.is_array()) return {"WOP-5"};
    const Sifted sifted = sift(request.events);
    for (std::size_t place = 0; place < request.events.size(); ++place) {
        const bool is_reported = std::find(invalid.begin(), invalid.end(), place) != invalid.end();
        if (is_reported != std::ranges::binary_search(sifted.invalid, place))
            return blame_validity(request.events[place]);
    }
    const auto judgement = Judgement::of(sifted.bag, request.told);
    if (!judgement) return {"WOP-8"};
    const Json sessions = member_of(actual, "sessions");
    for (const auto& [id, game] : judgement->games()) {
        const Json state = member_of(member_of(sessions, id.hex()), "state");
        const bool agrees =
            game.is_canonical() ? state == "open" || state == "concluded" : state == std::string(name(game.state()));
        if (!agrees) return blame_session(*judgement, id);
    }
    const Json conclusions = member_of(actual, "conclusions");
    bool states_differ = false;
    for (const auto& [id, judged] : judgement->conclusions()) {
        const Json state = member_of(conclusions, id.hex());
        if (state == std::string(judgement->state_of_conclusion(id))) continue;
        states_differ = true;
        if (Rules rules = blame_conclusion(*judgement, id, state); !rules.empty()) return rules;
    }
    if (states_differ) return {"C3425-15"};
    if (conclusions != member_of(expected, "conclusions")) return {"WOP-6"};
    return sessions != member_of(expected, "sessions") ? Rules{"WOP-7", "STAMP-2"} : Rules{"WOP-5"};
}

}  // namespace

std::vector<std::string> blame_response(std::string_view request, std::string_view expected, std::string_view actual) {
    const Json right = parse_json(expected);
    const Json given = parse_json(actual);
    if (error_code(right) || error_code(given) || !given.is_object()) return {"WOP-1"};
    if (const auto bag = parse_judge_request(request)) return blame_bag(*bag, right, given);
    const auto single = parse_validate_request(request);
    if (!single) return {};
    if (member_of(right, "valid") != member_of(given, "valid")) return blame_validity(single->text);
    return {member_of(right, "difficulty") != member_of(given, "difficulty") ? "POW-1" : "WOP-3"};
}

}  // namespace sanki::nostr
