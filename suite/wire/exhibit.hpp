#pragma once

#include <istream>
#include <string_view>

#include "engine/nostr/told.hpp"
#include "suite/system/exhibit.hpp"

namespace sanki {

/// A request for `validate_event` or `judge_events`. Any bytes may be given.
Exhibit wire_exhibit(std::string_view request);

/// One exhibit for each game of a relay dump, the first also telling of damage and of events outside any game.
/// Empty if it holds no game.
std::vector<Exhibit> exhibit_dump(std::istream& input, const nostr::Told& told = {});

}  // namespace sanki
