#include "properties/wire/faults/flaw.hpp"

#include <nlohmann/json.hpp>

namespace sanki::wire {
namespace {

std::optional<nostr::Event> read_with(const Hooks& hooks, std::string_view text) {
    if (hooks.read != nullptr) return hooks.read(text);
    auto event = nostr::validate_event(text);
    return event ? std::optional(std::move(*event)) : std::nullopt;
}

std::string validate_with(const Hooks& hooks, const nostr::ValidateRequest& request) {
    const auto event = read_with(hooks, request.text);
    if (!event || hooks.difficulty == nullptr)
        return nostr::validate_response(event ? std::optional(event->id) : std::nullopt);
    Json response = Json::parse(nostr::validate_response(event->id));
    response["difficulty"] = hooks.difficulty(event->id);
    return response.dump();
}

tl::expected<std::string, abi::Error> judge_with(const Hooks& hooks, const nostr::JudgeRequest& request) {
    nostr::Sifted sifted;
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
    for (const nostr::Event& event : reading.events) sifted.bag.add(event);
    auto text = judge_response(sifted, reading.told);
    if (!text || hooks.revise == nullptr) return text;
    Json response = Json::parse(*text);
    hooks.revise(response, nostr::Judgement::of(sifted.bag, reading.told).value());
    return response.dump();
}

std::string answer_with(const Hooks& hooks, std::string_view request) {
    // An extension is a plain function, so it gets the hooks through the thread.
    thread_local const Hooks* current = nullptr;
    current = &hooks;
    static constexpr std::array<abi::Extension, 2> extensions{{
        {nostr::validate_op,
         [](const Json& json) {
             return nostr::decode_validate_request(json).map(
                 [](const auto& decoded) { return validate_with(*current, decoded); });
         }},
        {nostr::judge_op,
         [](const Json& json) {
             return nostr::decode_judge_request(json).and_then(
                 [](const auto& decoded) { return judge_with(*current, decoded); });
         }},
    }};
    return abi::answer(request, extensions).value_or("");
}

}  // namespace

nostr::Event* Reading::find(std::string_view hex_id) {
    const auto id = EventId::parse(hex_id);
    const auto found = std::ranges::find_if(events, [&](const nostr::Event& event) { return event.id == id; });
    return found == events.end() ? nullptr : &*found;
}

std::vector<Fault> wire_faults() {
    std::vector<Fault> faults;
    for (const auto flaws : {validity_flaws(), form_flaws(), judging_flaws()}) {
        for (const Flaw& flaw : flaws) {
            faults.push_back({flaw.name, flaw.rule, flaw.description, flaw.level,
                              [&flaw](std::string_view request) { return answer_with(flaw.hooks, request); }});
        }
    }
    return faults;
}

}  // namespace sanki::wire
