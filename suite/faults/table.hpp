#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "properties/harness/rule_system.hpp"

namespace sanki {

/// All that some client has: one group of operations, in one pairing.
struct ClientScope {
    std::string group;
    std::string pairing;  ///< Empty in a system that has none.

    auto operator<=>(const ClientScope&) const = default;
};

/// The columns of a system's table, group by group.
std::vector<ClientScope> client_scopes(const RuleSystem& system);

/// How the vectors within one scope fare against one fault.
struct TableCell {
    ClientScope scope;
    bool is_caught = false;
    /// If no vector catches it, the index of a generated case that proves that it can show there.
    std::optional<std::uint64_t> shown_by{};

    bool is_missed() const { return shown_by.has_value(); }
};

}  // namespace sanki
