#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "engine/nostr/bag.hpp"

namespace sanki::nostr {

/// The events of a shelf, by the event that each one names. The shelf must outlive it.
template <class Record>
class Index {
  public:
    /// The id that an event names, or null.
    using Naming = const EventId* (*)(const Held<Record>&);

    Index(const Shelf<Record>& shelf, Naming naming) {
        std::vector<const Shelved<Record>*> by_own_id;
        std::vector<std::pair<EventId, std::size_t>> places;
        by_own_id.reserve(shelf.size());
        places.reserve(shelf.size());
        for (const Shelved<Record>& event : shelf) {
            if (const EventId* named = naming(event.second)) places.emplace_back(*named, by_own_id.size());
            by_own_id.push_back(&event);
        }
        std::ranges::sort(places);
        named_.reserve(places.size());
        events_.reserve(places.size());
        for (const auto& [named, place] : places) {
            named_.push_back(named);
            events_.push_back(by_own_id[place]);
        }
    }

    /// In the order of their ids.
    std::span<const Shelved<Record>* const> naming(const EventId& id) const {
        const auto found = std::ranges::equal_range(named_, id);
        return std::span(events_).subspan(found.begin() - named_.begin(), found.size());
    }

  private:
    /// What each event names. A search among these copies touches no event, and so seldom misses the cache.
    std::vector<EventId> named_;
    std::vector<const Shelved<Record>*> events_;
};

}  // namespace sanki::nostr
