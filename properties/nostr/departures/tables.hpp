#pragma once

#include <deque>

#include "properties/nostr/departure.hpp"

namespace sanki::nostr {

std::span<const Departure> conclusion_departures();
std::span<const Departure> timing_departures();
std::span<const Departure> ply_departures();
std::span<const Departure> session_departures();
std::span<const Departure> term_departures();
std::span<const Departure> challenge_departures();
std::span<const Departure> pairing_departures();
std::span<const Departure> bag_departures();
std::span<const Departure> forgery_departures();
std::span<const Departure> stand_in_departures();
std::span<const Departure> foreign_departures();
std::span<const Departure> tag_departures();
std::span<const Departure> value_departures();
std::span<const Departure> consent_departures();
std::span<const Departure> rematch_departures();
std::span<const Departure> clock_departures();
std::span<const Departure> race_departures();

/// A table that is computed, with the texts that its rows point to.
struct ComputedTable {
    std::vector<Departure> rows;
    std::deque<std::string> texts;

    std::string_view keep(std::string text) { return texts.emplace_back(std::move(text)); }
};

namespace words {

inline constexpr Mode self_timed = Mode::SelfTimed;
inline constexpr Mode attested = Mode::Attested;

inline constexpr bool unstored = true;  ///< For `is_minor`.

inline constexpr Outcome stands{"concluded", "canonical"};
/// The offer is not there to accept, or the claim is wrong for another reason, and nobody concludes again.
inline constexpr Outcome stays_open{"open", "non_conforming"};

// The next right Conclusion takes the slot, unless the claim holds it.
inline constexpr Outcome claim_wins{"concluded", "canonical", "conforming"};
inline constexpr Outcome claim_outrun{"concluded", "conforming", "canonical"};
inline constexpr Outcome claim_refused{"concluded", "non_conforming", "canonical"};
inline constexpr Outcome claim_pending{"concluded", "pending", "canonical"};
inline constexpr Outcome claim_unverified{"concluded", "unverified", "canonical"};
inline constexpr Outcome claim_absent{"concluded", "", "canonical"};

inline constexpr Outcome session_refused{"non_conforming", "non_conforming"};
inline constexpr Outcome session_pending{"pending", "pending"};
inline constexpr Outcome session_unverified{"unverified", "unverified"};
inline constexpr Outcome session_absent{"", "unverified"};
inline constexpr Outcome session_superseded{"superseded", "non_conforming", "", "open"};

constexpr Outcome stands_beside(std::string_view rival_state) { return {"concluded", "canonical", "", rival_state}; }

}  // namespace words

}  // namespace sanki::nostr
