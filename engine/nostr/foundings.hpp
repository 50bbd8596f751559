#pragma once

#include "engine/nostr/bag.hpp"

namespace sanki::nostr {

/// The seat of the player who consents to a well-formed Pairing by this entry, if it is one and they do (PAIR-5).
std::optional<Seat> consent_of(const Shelved<EntryRecord>* shelved, const Held<PairingRecord>& pairing);

}  // namespace sanki::nostr
