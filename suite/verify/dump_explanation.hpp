#pragma once

#include "suite/systems/explanation.hpp"
#include "suite/verify/verification.hpp"

namespace sanki {

/// One explanation for each game, the first also telling of what is wrong with the input and of events outside any
/// game.
std::vector<Explanation> explain_games(const nostr::Verification& verification);

}  // namespace sanki
