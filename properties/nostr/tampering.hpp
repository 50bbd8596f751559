#pragma once

#include "engine/nostr/event.hpp"
#include "properties/harness/random.hpp"

namespace sanki::nostr {

/// The event with one byte changed in one of its seven members. It is still well formed, and is not signed again.
Event tampered(Event event, Random& random);

/// Another text of the same event: its members in any order, with white space and needless escapes (NOSTR-1).
std::string respelt(const Event& event, Random& random);

}  // namespace sanki::nostr
