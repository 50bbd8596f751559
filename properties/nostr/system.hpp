#pragma once

#include "properties/harness/rule_system.hpp"

namespace sanki {

/// Signed Nostr events: `validate_event` and `judge_events`.
const RuleSystem& nostr_system();

}  // namespace sanki
