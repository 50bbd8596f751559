#pragma once

#include <string>

#include "suite/verify/verification.hpp"

namespace sanki {

/// One self-contained HTML page on which a player steps through a game. Fails unless there is exactly one game.
Result<std::string> game_page(const nostr::Verification& verification);

}  // namespace sanki
