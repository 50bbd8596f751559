#pragma once

#include <vector>

#include "engine/nostr/bag.hpp"

namespace sanki::nostr {

/// The Game Sessions that compete with one another if they conform.
using Slot = std::vector<const Shelved<SessionRecord>*>;

/// The challenge that founds a Game Session, if that is a rematch.
const Held<ChallengeRecord>* rematch_challenge_of(const Bag& bag, const Held<SessionRecord>& session);

/// The slots of a bag (GS-10, GS-11). That of a rematch comes after that of the session it names (BAG-5).
std::vector<Slot> slots_in_order(const Bag& bag);

}  // namespace sanki::nostr
