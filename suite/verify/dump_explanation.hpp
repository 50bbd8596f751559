#pragma once

#include <istream>

#include "engine/nostr/told.hpp"
#include "suite/systems/explanation.hpp"

namespace sanki {

/// One explanation for each game of a relay dump, the first also telling of damage and of events outside any game.
/// Empty if it holds no game.
std::vector<Explanation> explain_dump(std::istream& input, const nostr::Told& told = {});

}  // namespace sanki
