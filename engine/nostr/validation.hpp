#pragma once

#include <string_view>
#include <tl/expected.hpp>

#include "engine/nostr/event.hpp"
#include "engine/position/reason.hpp"

namespace sanki::nostr {

/// Why a text is not a valid event.
enum class Invalidity : std::uint8_t {
    NotJson,
    NotAnObject,
    MemberMissing,
    MemberRepeated,
    BadHex,
    BadType,
    BadNumber,
    BadTags,
    WrongId,
    WrongSignature,
};

Reason reason_for(Invalidity invalidity);

/// Decodes any bytes by NOSTR-1 to NOSTR-7, and believes the id and the signature.
tl::expected<Event, Invalidity> parse_event(std::string_view text);

/// Decodes any bytes, and checks the id and the signature too (NOSTR-1 to NOSTR-11).
tl::expected<Event, Invalidity> validate_event(std::string_view text);

}  // namespace sanki::nostr
