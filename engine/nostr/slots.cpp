#include "engine/nostr/slots.hpp"

#include <algorithm>

namespace sanki::nostr {
namespace {

struct SlotName {
    EventId event;  ///< The founding, or what a rematch is of. A malformed Game Session stands by itself.
    std::optional<std::pair<PublicKey, PublicKey>> rematch_players;

    bool operator<(const SlotName& other) const {
        return std::tie(event, rematch_players) < std::tie(other.event, other.rematch_players);
    }
};

SlotName slot_name_of(const Bag& bag, const Shelved<SessionRecord>& session) {
    const auto& record = session.second.record;
    if (!record) return {session.first, std::nullopt};
    const auto* challenge = rematch_challenge_of(bag, session.second);
    if (challenge == nullptr) return {record->founding, std::nullopt};
    return {challenge->record->rematch->rematch_of, std::minmax(challenge->signer, challenge->record->opponent)};
}

}  // namespace

const Held<ChallengeRecord>* rematch_challenge_of(const Bag& bag, const Held<SessionRecord>& session) {
    const auto* founding = session.record ? find(bag.challenges, session.record->founding) : nullptr;
    return founding != nullptr && founding->second.record && founding->second.record->rematch ? &founding->second
                                                                                              : nullptr;
}

std::vector<Slot> slots_in_order(const Bag& bag) {
    std::map<SlotName, Slot> waiting;
    for (const auto& session : bag.sessions) waiting[slot_name_of(bag, session)].push_back(&session);

    std::vector<Slot> ordered;
    while (!waiting.empty()) {
        // Walks back along a chain of rematches, which may be as long as the bag, and then turns it round.
        const auto chain_start = std::ssize(ordered);
        for (auto slot = waiting.extract(waiting.begin()); slot;) {
            ordered.push_back(std::move(slot.mapped()));
            const auto* previous = slot.key().rematch_players ? find(bag.sessions, slot.key().event) : nullptr;
            if (previous == nullptr) break;
            slot = waiting.extract(slot_name_of(bag, *previous));
        }
        std::reverse(ordered.begin() + chain_start, ordered.end());
    }
    return ordered;
}

}  // namespace sanki::nostr
