#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "suite/faults/table.hpp"
#include "suite/systems/registration.hpp"

namespace sanki {

/// A fault that some client could have, and that none of its vectors would show.
struct MissedCell {
    const Fault* fault;
    ClientScope scope;
    std::uint64_t shown_by;  ///< The index of a case in a run of every rule system.
};

/// The misses of one rule system in the table that `sanki faults` would print for these vectors.
std::vector<MissedCell> missed_cells(const RuleSystem& system, std::span<const Case> held, std::uint64_t seed,
                                     std::uint64_t cases);

/// The group and the pairing of a request. Either is empty if it has none.
ClientScope scope_of(const RuleSystem& system, std::string_view request);

/// Whether the client is put a request of that scope.
inline bool is_within(const ClientScope& client, const ClientScope& asked) {
    return asked.group == client.group && (asked.pairing.empty() || asked.pairing == client.pairing);
}

}  // namespace sanki
