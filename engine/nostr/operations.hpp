#pragma once

#include <string>
#include <vector>

#include "engine/abi/kernel.hpp"
#include "engine/nostr/judgement.hpp"
#include "engine/nostr/validation.hpp"

// The two JSON operations (events.md, section 15).
namespace sanki::nostr {

inline constexpr std::string_view validate_op = "validate_event";
inline constexpr std::string_view judge_op = "judge_events";

/// WOP-1
std::vector<abi::Extension> nostr_extensions();

/// WOP-3
struct ValidateRequest {
    std::string text;
};

/// WOP-4
struct JudgeRequest {
    std::vector<std::string> events{};
    Told told{};
};

tl::expected<ValidateRequest, abi::Error> decode_validate_request(const nlohmann::json& request);
tl::expected<JudgeRequest, abi::Error> decode_judge_request(const nlohmann::json& request);

/// The text of a request, on one line, with `op` first. Its strings must be UTF-8.
std::string encode_request(const ValidateRequest& request);
std::string encode_request(const JudgeRequest& request);

/// The valid events among some texts, and the places of the others (BAG-2, WOP-5).
struct Sifted {
    Bag bag;
    std::vector<std::size_t> invalid;
};

Sifted sift(const std::vector<std::string>& texts);

/// WOP-3, given the id of the event if it is valid.
std::string validate_response(const std::optional<EventId>& id);

/// WOP-5 to WOP-8
tl::expected<std::string, abi::Error> judge_response(const Sifted& events, const Told& told);

}  // namespace sanki::nostr
