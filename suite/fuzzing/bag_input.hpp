#pragma once

#include <string_view>

#include "engine/nostr/operations.hpp"

namespace sanki::fuzz {

constexpr bool is_planned_bag(std::string_view bytes) { return bytes.starts_with('\0'); }

/// The signed events that any bytes stand for, every one valid. A planned bag is a `PlanInput` for a signable
/// session, whose second byte says how it is founded. Any other is a script, one event a line, with tabs between
/// the fields and bars between their items:
///
///     LABEL|KIND|SIGNER|CREATED_AT    CONTENT    TAG    TAG…
///     told                            (empty)    accepted|ID…    rules|ID…    matchmakers|KEY…
///
/// In a tag, `@3` is the key of signer 3, `#rules` the id of Sashité's rules, and `#a` the id of the last earlier
/// event labelled `a`, or else of one that is absent. A last tag `work|8` becomes a nonce of that difficulty.
nostr::JudgeRequest decode_bag_input(std::string_view bytes);

}  // namespace sanki::fuzz
