#pragma once

#include <string>
#include <vector>

#include "engine/nostr/operations.hpp"

namespace sanki::nostr {

/// The rules marked plain [ours] that the answer for a bag may rest on, so that another choice in any other such rule
/// would leave it as it is. How an event's text is written (NOSTR-5 to NOSTR-7) is not looked at.
std::vector<std::string> own_decisions_behind(const JudgeRequest& request);

}  // namespace sanki::nostr
