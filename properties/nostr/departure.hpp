#pragma once

#include <array>

#include "properties/harness/json.hpp"
#include "properties/nostr/scene.hpp"

namespace sanki::nostr {

/// The states that a scene's events must get, in the words of WOP-6 and WOP-7. An empty one is not stated.
struct Outcome {
    std::string_view session;
    std::string_view claim;
    std::string_view follow_up{};  ///< If it is stated, the scene has that event.
    std::string_view rival{};
};

/// One way to differ from the clean game, and what must come of it.
struct Departure {
    std::string_view rules;   ///< Every rule that the outcome rests on, the one under test first.
    std::string_view phrase;  ///< What differs. The id of a vector is made from it, so it is never changed.
    Outcome outcome;
    std::array<Edit, 7> changes;

    std::vector<Edit> edits() const;
    /// The members of the response that the outcome states.
    Json expected(const Scene& scene) const;
};

/// The whole catalogue. Plans refer to its rows by number.
const std::vector<const Departure*>& departures();

/// The first place, as a JSON pointer, at which `response` differs from the members that `stated` has.
std::optional<std::string> first_difference(const Json& stated, const Json& response);

}  // namespace sanki::nostr
