#pragma once

#include <map>
#include <set>

#include "engine/nostr/records.hpp"

namespace sanki::nostr {

/// A valid event, reduced to what the rules read.
template <class Record>
struct Held {
    PublicKey signer;
    std::int64_t created_at = 0;
    Checked<Record> record;
    /// For a Ply or a Conclusion, its `intended_session`.
    std::optional<EventId> session{};
};

template <class Record>
using Shelf = std::map<EventId, Held<Record>>;

/// An event with its id, as it lies on its shelf.
template <class Record>
using Shelved = std::pair<const EventId, Held<Record>>;

/// The event of that id, or null.
template <class Record>
const Shelved<Record>* find(const Shelf<Record>& shelf, const EventId& id) {
    const auto found = shelf.find(id);
    return found == shelf.end() ? nullptr : &*found;
}

/// The record of that id; null if the event is absent or breaks a rule by itself.
template <class Record>
const Record* find_record(const Shelf<Record>& shelf, const EventId& id) {
    const auto* event = find(shelf, id);
    return event != nullptr && event->second.record ? &*event->second.record : nullptr;
}

/// A set of valid events (BAG-1), by kind. It keeps no texts and no tags.
struct Bag {
    Shelf<RuleSystemRecord> rule_systems;
    Shelf<EntryRecord> entries;
    Shelf<PairingRecord> pairings;
    Shelf<ChallengeRecord> challenges;
    Shelf<SessionRecord> sessions;
    Shelf<PlyRecord> plies;
    Shelf<AttestationRecord> attestations;
    Shelf<ConclusionRecord> conclusions;
    std::set<EventId> others;  ///< BAG-4

    /// The event must have passed `validate_event` (BAG-2).
    void add(const Event& event);
    /// Takes over the events of another bag, without copying them.
    void merge(Bag&& other);

    bool contains(const EventId& id) const;
    std::size_t size() const;
};

}  // namespace sanki::nostr
