#include "properties/nostr/cast.hpp"

#include "engine/nostr/recent.hpp"
#include "engine/nostr/told.hpp"

namespace sanki::nostr {

Cast Cast::number(std::size_t index) {
    static const std::array keys{Signer::from_seed("sanki key 0"), Signer::from_seed("sanki key 1"),
                                 Signer::from_seed("sanki key 2"), Signer::from_seed("sanki key 3"),
                                 Signer::from_seed("sanki key 4"), Signer::from_seed("sanki key 5")};
    // Swapping the players gives both orders of their keys.
    const std::size_t first = index % 2;
    const auto key = [&](std::size_t part) { return &keys[(part + (index / 2 % 2 * 3)) % keys.size()]; };
    return {{{key(first), key(1 - first)}}, key(2), key(3), {{key(4), key(5)}}};
}

const Signer* Cast::signer_of(const PublicKey& key) const {
    for (const Signer* signer : {players[Seat::First], players[Seat::Second], timestamper, matchmaker,
                                 strangers[Seat::First], strangers[Seat::Second]}) {
        if (signer->key() == key) return signer;
    }
    return nullptr;
}

MatchTerms Cast::terms(bool attested) const {
    return {"sanki", sashite_rules(), attested ? Designation(timestamper->key()) : Designation(std::string(relay_url))};
}

const Signer& signer_with_leading_zero() {
    static const Signer signer = [] {
        for (int count = 0;; ++count) {
            Signer tried = Signer::from_seed("sanki small key " + std::to_string(count));
            if (tried.key().bytes.front() == 0) return tried;
        }
    }();
    return signer;
}

const Signer& unit_signer() {
    static const Signer signer = [] {
        Digest one{};
        one.back() = 1;
        return Signer::from_secret(one).value();
    }();
    return signer;
}

void seal(Event& event, const Signer& signer) {
    constexpr std::size_t most_events_reused = 32'768;
    // The id commits to the key.
    thread_local Recent<EventId, Signature> signatures(most_events_reused);
    event.pubkey = signer.key();
    event.id = compute_id(event);
    event.sig = signatures.get(event.id.bytes, event.id, [&] { return signer.sign(event.id.bytes); });
    remember_as_valid(event.pubkey, event.id.bytes, event.sig);
}

Event signed_again(Event event, const Signer& signer) {
    event.sig = signer.sign(event.id.bytes, {1});
    return event;
}

Tag delegation_tag(const Signer& delegator, const PublicKey& delegate) {
    const std::string conditions = "created_at>0";
    const auto token = delegator.sign(sha256("nostr:delegation:" + delegate.hex() + ":" + conditions));
    return {"delegation", delegator.key().hex(), conditions, to_hex(token)};
}

}  // namespace sanki::nostr
