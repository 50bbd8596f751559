#include "properties/nostr/faults/hooks.hpp"

#include <nlohmann/json.hpp>

namespace sanki::nostr {
namespace {

std::optional<Event> read_with(const Hooks& hooks, std::string_view text) {
    if (hooks.read != nullptr) return hooks.read(text);
    auto event = validate_event(text);
    return event ? std::optional(std::move(*event)) : std::nullopt;
}

std::string validate_with(const Hooks& hooks, const ValidateRequest& request) {
    const auto event = read_with(hooks, request.text);
    if (!event || hooks.difficulty == nullptr)
        return validate_response(event ? std::optional(event->id) : std::nullopt);
    Json response = Json::parse(validate_response(event->id));
    response["difficulty"] = hooks.difficulty(event->id);
    return response.dump();
}

tl::expected<std::string, abi::Error> judge_with(const Hooks& hooks, const JudgeRequest& request) {
    Sifted sifted;
    Reading reading{{}, request.told};
    const auto skipped = hooks.skip != nullptr ? hooks.skip(request.events) : std::vector<bool>(request.events.size());
    for (std::size_t place = 0; place < request.events.size(); ++place) {
        if (skipped[place]) continue;
        if (auto event = read_with(hooks, request.events[place])) {
            if (hooks.amend != nullptr) hooks.amend(*event);
            reading.events.push_back(std::move(*event));
        } else {
            sifted.invalid.push_back(place);
        }
    }
    if (hooks.rework != nullptr) hooks.rework(reading);
    for (const Event& event : reading.events) sifted.bag.add(event);
    auto text = judge_response(sifted, reading.told);
    if (!text || hooks.revise == nullptr) return text;
    Json response = Json::parse(*text);
    hooks.revise(response, Judgement::of(sifted.bag, reading.told).value());
    return response.dump();
}

std::string answer_with(const Hooks& hooks, std::string_view request) {
    // An extension is a plain function, so it gets the hooks through the thread.
    thread_local const Hooks* current = nullptr;
    current = &hooks;
    static constexpr std::array<abi::Extension, 2> extensions{{
        {validate_op,
         [](const Json& json) {
             return decode_validate_request(json).map(
                 [](const auto& decoded) { return validate_with(*current, decoded); });
         }},
        {judge_op,
         [](const Json& json) {
             return decode_judge_request(json).and_then(
                 [](const auto& decoded) { return judge_with(*current, decoded); });
         }},
    }};
    return abi::answer(request, extensions).value_or("");
}

}  // namespace

Event* Reading::find(std::string_view hex_id) {
    const auto id = EventId::parse(hex_id);
    const auto found = std::ranges::find_if(events, [&](const Event& event) { return event.id == id; });
    return found == events.end() ? nullptr : &*found;
}

std::vector<Fault> nostr_faults() {
    std::vector<Fault> faults;
    for (const auto entries : {validity_faults(), form_faults(), judging_faults(), narrow_faults(), other_readings()}) {
        for (const FaultEntry& fault : entries) {
            faults.push_back({fault.name, fault.rule, fault.description, fault.level,
                              [&fault](std::string_view request) { return answer_with(fault.hooks, request); }});
        }
    }
    return faults;
}

}  // namespace sanki::nostr
