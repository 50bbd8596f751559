#pragma once

#include <span>

#include "engine/nostr/event.hpp"

namespace sanki::nostr {

/// The members of an event in their usual order; then a string, in the content or in a tag; then the whole text.
enum class Field : std::uint8_t { Id, Pubkey, CreatedAt, Kind, Tags, Content, Sig, String, Whole };

/// One way to write or to hash an event, and whether that is valid. Its texts are JSON, with placeholders: `<was>` is
/// the member as it would be, `<hex>` the same without quotes, `<id>` and so on the other members, and `<members>`
/// all seven with their names.
struct Spelling {
    std::string_view rules;
    std::string_view phrase;  ///< The id of a vector is made from it, so it is never changed.
    bool valid;
    Field field;
    std::string_view written;   ///< Empty to leave the member out.
    std::string_view hashed{};  ///< Empty if it is hashed as it is written.
};

/// Plans refer to its rows by number.
std::span<const Spelling> spellings();
/// The number of its rows in version 1.0.0, which come first.
inline constexpr std::size_t first_release_spellings = 145;

/// The text of `event`, signed as the row hashes it and written as the row writes it.
std::string spell(const Spelling& spelling, const Event& event, const Signer& signer, bool in_tag);

/// A request that tries the envelope of the two operations.
struct Envelope {
    std::string_view rules;
    std::string_view phrase;
    std::string_view request;
    std::string_view response;
};

std::span<const Envelope> envelopes();

}  // namespace sanki::nostr
