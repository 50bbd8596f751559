#pragma once

#include <optional>

#include "engine/nostr/operations.hpp"

namespace sanki::nostr {

// Any text may be given. Nothing unless it is a well-formed request for that operation.
std::optional<ValidateRequest> parse_validate_request(std::string_view text);
std::optional<JudgeRequest> parse_judge_request(std::string_view text);

/// The variants of the first well-formed Game Session of a request, such as "chess/ogi"; empty if it has none.
std::string pairing_of_request(std::string_view text);

}  // namespace sanki::nostr
