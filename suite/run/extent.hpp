#pragma once

#include <set>
#include <string>
#include <vector>

#include "suite/systems/registration.hpp"

namespace sanki {

/// The operations and pairings in which a case passed. A pass says nothing of the others.
struct Extent {
    std::set<std::string> operations{};
    std::set<std::string> pairings{};

    void add(const std::string& op, const std::string& pairing);
    Extent& operator+=(const Extent& other);
};

Extent extent_of(const std::vector<Question>& questions, const std::string& pairing);

/// All of Sanki's: those of the kernel, and of any other system that is played in its pairings.
Extent whole_extent(const std::vector<const RuleSystem*>& systems);

}  // namespace sanki
