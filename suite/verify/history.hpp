#pragma once

#include "suite/systems/nostr/game_report.hpp"

namespace sanki::nostr {

/// The events of a self-timed game whose dates a relay that keeps time (RELAY-4) would hardly have let through. No
/// rule sets them aside for that, but they show that the events did not all come from such a relay.
std::vector<Remark> implausible_dates(const Judgement& judgement, const EventId& game);

}  // namespace sanki::nostr
