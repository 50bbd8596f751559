#pragma once

#include "properties/nostr/publication.hpp"

namespace sanki::nostr {

/// A game written out, at 300 s + 3 s and with a move every 10 seconds.
struct Script {
    Pairing variants;
    std::string_view moves;  ///< Such as "e2e5? e2e4 e7e5=", where "?" is illegal and "=" offers a draw.
    bool attested = false;
    int difficulty = 0;
    Instant start = instant(1'800'000'000);
};

/// Signs the founding and the moves. Concluding is left to the caller.
Publication publish_script(const Script& script);

}  // namespace sanki::nostr
