#pragma once

#include <algorithm>
#include <span>
#include <tuple>
#include <vector>

#include "engine/nostr/bag.hpp"

namespace sanki::nostr {

/// The events of a shelf, by the event that each one names. The shelf must outlive it.
template <class Record>
class Index {
  public:
    /// The id that an event names, or null.
    using Naming = const EventId* (*)(const Held<Record>&);

    Index(const Shelf<Record>& shelf, Naming naming) : naming_(naming) {
        for (const Shelved<Record>& event : shelf) {
            if (naming(event.second) != nullptr) events_.push_back(&event);
        }
        std::ranges::sort(events_, {}, [naming](const Shelved<Record>* event) {
            return std::tie(*naming(event->second), event->first);
        });
    }

    /// In the order of their ids.
    std::span<const Shelved<Record>* const> naming(const EventId& id) const {
        const auto named = [this](const Shelved<Record>* event) -> const EventId& { return *naming_(event->second); };
        const auto found = std::ranges::equal_range(events_, id, {}, named);
        return {found.begin(), found.end()};
    }

  private:
    Naming naming_;
    std::vector<const Shelved<Record>*> events_;
};

}  // namespace sanki::nostr
