#pragma once

#include "engine/nostr/event.hpp"
#include "properties/harness/random.hpp"

namespace sanki::wire {

/// The event with one byte changed in one of its seven members. It is still well formed, and is not signed again.
nostr::Event tampered(nostr::Event event, Random& random);

/// Another text of the same event: its members in any order, with white space and needless escapes (NOSTR-1).
std::string respelt(const nostr::Event& event, Random& random);

}  // namespace sanki::wire
