#pragma once

// The grounds that one event gives by itself.

#include <string_view>

#include "engine/nostr/cause.hpp"
#include "engine/nostr/event.hpp"
#include "engine/nostr/records.hpp"
#include "properties/harness/record.hpp"

namespace sanki::nostr {

template <class Record>
Standing own_fault(const Checked<Record>& record) {
    return record ? conforming : record.error();
}

/// Why a text is a valid event, or why it is not (events.md, section 2).
Grounds validity_grounds(std::string_view text);

/// The rule behind an event's standing, unless it conforms, and wherever it departs from the plainest event of its
/// kind.
Grounds form_grounds(const Event& event, Standing standing);

}  // namespace sanki::nostr
