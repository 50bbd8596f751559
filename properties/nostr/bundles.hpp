#pragma once

#include <nlohmann/json.hpp>

#include "properties/nostr/departure.hpp"

// A response gives each Conclusion and Game Session a state of its own, and a refused Ply or attestation leaves no
// trace. So several departures can share the rest of a game, and a slip on any one of them still shows.
namespace sanki::nostr {

using Bundle = std::vector<const Departure*>;

inline constexpr std::size_t max_bundle_size = 8;

/// The rows in groups that can share a bag with none hiding another. Each group has one level, and one rule under test
/// unless `mixes_rules`. A row that can share with none is alone.
std::vector<Bundle> bundled(std::span<const Departure* const> rows, bool mixes_rules = false);

/// A request, and the members of its response that the rows state.
struct StatedBag {
    JudgeRequest request;
    Json stated;
};

/// One bag with the scene of each row.
StatedBag side_by_side(const Setting& setting, std::span<const Departure* const> rows);

/// Rows under which the claim stands, in groups that can be made in one game, since each edits events of its own.
/// A row that can join none is alone.
std::vector<Bundle> harmless_together(std::span<const Departure* const> rows);

/// One game with all these departures, under each of which the claim stands.
StatedBag all_at_once(const Setting& setting, std::span<const Departure* const> rows);

/// The rows of `claim_departures` that suit the setting, then the near misses of its ending.
std::vector<Departure> claims_for(const Setting& setting);

}  // namespace sanki::nostr
