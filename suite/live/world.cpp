#include "suite/live/world.hpp"

#include <utility>

#include "engine/nostr/compose.hpp"

namespace sanki::live {

Bed::Bed(std::string seed, std::string relay_url, const std::string& module_url, const nostr::Digest& module, Time now)
    : seed(std::move(seed)),
      relay_url(std::move(relay_url)),
      client(signer("client")),
      matchmaker(signer("matchmaker")),
      timestamper(signer("timestamper")),
      rules(nostr::compose_rule_system(module)) {
    rules.tags.push_back({"url", module_url});
    rules.created_at = unix_seconds(second_of(now));
    rules.pubkey = matchmaker.key();
    nostr::mine(rules, relay::min_difficulty);
    nostr::sign(rules, matchmaker);
}

std::string Bed::client_secret() const { return to_hex(nostr::sha256(seed + "client")); }

}  // namespace sanki::live
