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

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// One way to differ from the clean game, and what must come of it.
struct Departure {
    std::string_view rules;   ///< Every rule that the outcome rests on, the one under test first.
    std::string_view phrase;  ///< What differs. The id of a vector is made from it, so it is never changed.
    Outcome outcome;
    std::array<Edit, 8> changes;
    bool is_minor = false;  ///< It is close to another row, so the topic `bags` has no room for it.

    std::string_view rule_under_test() const { return rules.substr(0, rules.find(' ')); }
    std::vector<Edit> edits() const;
    /// Whether anything that it shows is lost in a scene that stops at its Game Sessions.
    bool needs_play() const;
    /// The members of the response that the outcome states.
    Json expected(const Scene& scene) const;
};

/// The whole catalogue. Plans and vectors refer to its rows by number, so a new row goes at the end.
const std::vector<const Departure*>& departures();
/// Its size in versions 1.0.0 and 1.1.0.
inline constexpr std::size_t first_release_departures = 571;
inline constexpr std::size_t second_release_departures = 1695;
/// Throws if there is none.
const Departure& departure_called(std::string_view phrase);

/// A breach of each constraint of a Conclusion, and some harmless changes. They hold whatever the ending.
std::span<const Departure> claim_departures();
/// Wrong claims that are close to the verdict which `concluder` gets in that ending.
std::vector<Departure> near_misses(const Ending& ending, Seat concluder);

/// The first place, as a JSON pointer, at which `response` differs from the members that `stated` has.
std::optional<std::string> first_difference(const Json& stated, const Json& response);

}  // namespace sanki::nostr
