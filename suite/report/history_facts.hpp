#pragma once

#include <vector>

#include "suite/report/facts.hpp"

namespace sanki {

/// Adds whether the answer depends on earlier requests, and the first few of those.
void add_history(std::vector<Fact>& facts, const RequestHistory& history, std::size_t bytes_shown);

}  // namespace sanki
