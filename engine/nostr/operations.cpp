#include "engine/nostr/operations.hpp"

#include <nlohmann/json.hpp>

namespace sanki::nostr {
namespace {

using nlohmann::json;

tl::unexpected<abi::Error> malformed(std::string_view rule, std::string message) {
    return tl::unexpected(abi::Error{abi::ErrorCode::Malformed, rule, std::move(message)});
}

/// WOP-1. `op` is known to be there.
bool has_exactly(const json& request, std::initializer_list<const char*> names) {
    return request.size() == names.size() + 1 &&
           std::ranges::all_of(names, [&](const char* name) { return request.contains(name); });
}

bool is_string_array(const json& value) {
    return value.is_array() &&
           std::all_of(value.begin(), value.end(), [](const json& item) { return item.is_string(); });
}

template <class Hex>
std::optional<std::set<Hex>> decode_hex_set(const json& value) {
    if (!is_string_array(value)) return std::nullopt;
    std::set<Hex> decoded;
    for (const json& item : value) {
        const auto hex = Hex::parse(item.get_ref<const std::string&>());
        if (!hex) return std::nullopt;
        decoded.insert(*hex);
    }
    return decoded;
}

template <class Items, class Spell>
std::string string_array(const Items& items, Spell spell) {
    std::string out = "[";
    for (const auto& item : items) {
        if (out.size() > 1) out += ',';
        append_quoted(out, std::invoke(spell, item));
    }
    return out + ']';
}

/// WOP-7
json session_member(const Game& game) {
    json member{{"state", name(game.state())}};
    if (const auto& outcome = game.outcome) {
        const Scores scores = outcome->verdict.scores();
        member["conclusion"] = outcome->id.hex();
        member["cutoff"] = unix_seconds(outcome->cutoff);
        member["verdict"]["status"] = name(outcome->verdict.status);
        for (const Seat seat : seats) member["verdict"]["result"][std::string(name(seat))] = scores[seat];
    }
    return member;
}

tl::expected<std::string, abi::Error> answer_validate(const json& request) {
    return decode_validate_request(request).map([](const ValidateRequest& decoded) {
        const auto event = validate_event(decoded.text);
        return validate_response(event ? std::optional(event->id) : std::nullopt);
    });
}

tl::expected<std::string, abi::Error> answer_judge(const json& request) {
    return decode_judge_request(request).and_then(
        [](const JudgeRequest& decoded) { return judge_response(sift(decoded.events), decoded.told); });
}

}  // namespace

std::vector<abi::Extension> nostr_extensions() { return {{validate_op, answer_validate}, {judge_op, answer_judge}}; }

tl::expected<ValidateRequest, abi::Error> decode_validate_request(const json& request) {
    if (!has_exactly(request, {"text"})) return malformed("WOP-1", "validate_event takes text and no other member");
    if (!request["text"].is_string()) return malformed("WOP-2", "text must be a string");
    return ValidateRequest{request["text"].get<std::string>()};
}

tl::expected<JudgeRequest, abi::Error> decode_judge_request(const json& request) {
    if (!has_exactly(request, {"events", "accepted", "rules", "matchmakers"})) {
        return malformed("WOP-1", "judge_events takes events, accepted, rules and matchmakers, and no other member");
    }
    if (!is_string_array(request["events"])) return malformed("WOP-2", "events must be an array of strings");
    auto accepted = decode_hex_set<EventId>(request["accepted"]);
    if (!accepted && request["accepted"] != "all")
        return malformed("WOP-4", "accepted must be \"all\" or an array of ids");
    auto rules = decode_hex_set<EventId>(request["rules"]);
    if (!rules) return malformed("WOP-4", "rules must be an array of ids");
    auto matchmakers = decode_hex_set<PublicKey>(request["matchmakers"]);
    if (!matchmakers) return malformed("WOP-4", "matchmakers must be an array of keys");
    return JudgeRequest{request["events"].get<std::vector<std::string>>(),
                        {std::move(accepted), std::move(*rules), std::move(*matchmakers)}};
}

std::string encode_request(const ValidateRequest& request) {
    std::string out = R"({"op":"validate_event","text":)";
    append_quoted(out, request.text);
    return out + '}';
}

std::string encode_request(const JudgeRequest& request) {
    const Told& told = request.told;
    std::string out = R"({"op":"judge_events","events":)" + string_array(request.events, std::identity{});
    out += R"(,"accepted":)" + (told.accepted ? string_array(*told.accepted, &EventId::hex) : R"("all")");
    out += R"(,"rules":)" + string_array(told.rules, &EventId::hex);
    out += R"(,"matchmakers":)" + string_array(told.matchmakers, &PublicKey::hex);
    return out + '}';
}

Sifted sift(const std::vector<std::string>& texts) {
    Sifted sifted;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        if (const auto event = validate_event(texts[index])) {
            sifted.bag.add(*event);
        } else {
            sifted.invalid.push_back(index);
        }
    }
    return sifted;
}

std::string validate_response(const std::optional<EventId>& id) {
    if (!id) return R"({"valid":false})";
    return R"({"difficulty":)" + std::to_string(difficulty_of(*id)) + R"(,"id":")" + id->hex() + R"(","valid":true})";
}

tl::expected<std::string, abi::Error> judge_response(const Sifted& events, const Told& told) {
    const auto judgement = Judgement::of(events.bag, told);
    if (!judgement)
        return tl::unexpected(abi::Error{abi::ErrorCode::Inconsistent, "WOP-8", "a replay is inconsistent"});
    json response;
    response["invalid"] = events.invalid;
    json& conclusions = response["conclusions"] = json::object();
    for (const auto& [id, judged] : judgement->conclusions())
        conclusions[id.hex()] = judgement->state_of_conclusion(id);
    json& sessions = response["sessions"] = json::object();
    for (const auto& [id, game] : judgement->games()) sessions[id.hex()] = session_member(game);
    return response.dump();
}

}  // namespace sanki::nostr
