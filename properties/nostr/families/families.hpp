#pragma once

#include "properties/harness/family.hpp"

namespace sanki::nostr {

/// Single events: awkward strings, other spellings, tampering, and the rows of `spellings` and `envelopes`.
Family text_family();

/// The rows of `departures` in any setting, alone and together.
Family departure_family();

/// The kernel's session plans, signed.
Family game_family();

}  // namespace sanki::nostr
