#include "properties/nostr/requests.hpp"

#include <nlohmann/json.hpp>

#include "properties/harness/json.hpp"
#include "properties/harness/operation.hpp"

namespace sanki::nostr {
namespace {

template <class Request>
std::optional<Request> parse_request(std::string_view text, std::string_view op,
                                     tl::expected<Request, abi::Error> (*decode)(const Json&)) {
    const Json json = operation_of(text) == op ? parse_json(text) : Json();
    if (!json.is_object()) return std::nullopt;
    auto request = decode(json);
    return request ? std::optional(std::move(*request)) : std::nullopt;
}

}  // namespace

std::optional<ValidateRequest> parse_validate_request(std::string_view text) {
    return parse_request(text, validate_op, decode_validate_request);
}

std::optional<JudgeRequest> parse_judge_request(std::string_view text) {
    return parse_request(text, judge_op, decode_judge_request);
}

std::string pairing_of_request(std::string_view text) {
    const auto request = parse_judge_request(text);
    if (!request) return {};
    for (const std::string& event_text : request->events) {
        const auto event = parse_event(event_text);
        if (!event || event->kind != EventKind::GameSession) continue;
        const auto session = read_session(*event);
        if (session && session->pairing) return name(*session->pairing);
    }
    return {};
}

}  // namespace sanki::nostr
