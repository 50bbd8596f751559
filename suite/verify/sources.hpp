#pragma once

#include <string>
#include <vector>

#include "suite/relay/url.hpp"
#include "suite/verify/inquiry.hpp"

namespace sanki::nostr {

/// Where a user says that events are to be had.
struct Sources {
    std::vector<std::string> files{};  ///< `-` is stdin.
    Wanted wanted{};
    /// All that may be connected to: those of `--relay`, and those inside each `nevent`.
    std::vector<relay::Url> relays{};
};

/// Whether a word of the command line is an id or a key, and not the name of a file.
bool names_nostr_subject(const std::string& word);

/// Fails for an id or a key without any relay to ask, since there is no default one.
Result<Sources> sort_sources(const std::vector<std::string>& words, const std::vector<std::string>& relays);

}  // namespace sanki::nostr
