#pragma once

#include "engine/position/position.hpp"

namespace sanki {

/// Whether no ODD rule bears on the position, as on none that a game reaches. docs/levels.md lists the conditions.
bool is_regular(const Position& position);

/// Whether CAPT-1 to CAPT-4 could put the token in that hand.
bool could_be_captured(Pairing pairing, Seat holder, Token token);

/// The position with each prefix that MARK-2 to MARK-8 could not have left corrected or removed.
Position with_regular_markers(const Position& position);

}  // namespace sanki
