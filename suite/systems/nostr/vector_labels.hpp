#pragma once

#include "properties/nostr/departure.hpp"
#include "suite/systems/registration.hpp"

namespace sanki::nostr {

/// "Date 2^53 - 1" gives "date-2-53-1", and "Date -1" gives "date-minus-1".
std::string slug_of(std::string_view phrase);

/// The vector `TOPIC/RULE/PHRASE`, named after the first of its rules and at the level that they give.
NamedVector vector_of(std::string_view topic, std::string_view rules, std::string_view phrase, std::string_view result,
                      std::string request, const Json& response);

/// The sentences of a note that tell what comes of a departure.
std::string result_of(const Outcome& outcome);

}  // namespace sanki::nostr
