#include "properties/nostr/levels.hpp"

#include <algorithm>

#include "properties/nostr/split.hpp"

namespace sanki::nostr {
namespace {

/// Those that events.md marks plain [ours], and NOSTR-7.
constexpr auto advisory_rules =
    std::to_array<std::string_view>({"NOSTR-5", "NOSTR-6", "NOSTR-7", "TAG-8", "STAMP-5", "RS-6", "DC-11", "PAIR-8",
                                     "GS-13", "C3425-17", "RELAY-5", "GEN-6"});

}  // namespace

Level level_of(std::span<const std::string> rules) {
    return std::ranges::find_first_of(rules, advisory_rules) == rules.end() ? Level::Required : Level::Advisory;
}

Level level_of(std::string_view rules) { return level_of(split(rules, ' ')); }

}  // namespace sanki::nostr
