#pragma once

#include <string_view>

#include "engine/nostr/judgement.hpp"
#include "suite/systems/explanation.hpp"

namespace sanki {

/// A request for `validate_event` or `judge_events`. Any bytes may be given.
Explanation nostr_explanation(std::string_view request);

/// One Game Session of a bag, with what became of each of its events. An open one is shown at `at`, if given.
Explanation explain_game(const nostr::Judgement& judgement, const EventId& id, std::optional<Instant> at = {},
                         bool with_founding = true);

/// The events that did not count and belong to no game of the bag.
std::vector<std::string> lines_about_strays(const nostr::Judgement& judgement);

}  // namespace sanki
