#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/nostr/crypto.hpp"

namespace sanki::nostr {

/// A cache of fixed size, for the results of curve arithmetic. A new entry displaces the one in its place.
template <class Key, class Value>
class Recent {
  public:
    /// `size` is at most 65,536.
    explicit Recent(std::size_t size = 4096) : entries_(size) {}

    /// The value of `key`, from `compute` unless it is remembered. `spread` is a well-mixed part of the key.
    template <class Compute>
    Value get(const Digest& spread, const Key& key, Compute compute) {
        // The first bytes of an id are zeros when it is mined.
        auto& entry = entries_[((std::size_t{spread[30]} << 8) | spread[31]) % entries_.size()];
        if (!entry || entry->first != key) entry.emplace(key, compute());
        return entry->second;
    }

  private:
    std::vector<std::optional<std::pair<Key, Value>>> entries_;
};

}  // namespace sanki::nostr
