#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/nostr/event.hpp"

namespace sanki::nostr {

/// Element `index` of a tag, counted from its name; empty if the tag is shorter.
inline std::string_view element(const Tag& tag, std::size_t index) {
    return index < tag.size() ? std::string_view(tag[index]) : std::string_view();
}

/// TAG-1
inline std::string_view marker_of(const Tag& tag) { return element(tag, 3); }

/// The tags of an event that have a name, and a marker if one is given. Malformed ones count too (TAG-5).
class Tags {
  public:
    Tags(const Event& event, std::string_view name, std::optional<std::string_view> marker = std::nullopt) {
        for (const Tag& tag : event.tags) {
            if (element(tag, 0) == name && (!marker || marker_of(tag) == *marker)) found_.push_back(&tag);
        }
    }

    std::size_t size() const { return found_.size(); }
    bool empty() const { return found_.empty(); }
    const Tag& operator[](std::size_t index) const { return *found_[index]; }
    auto begin() const { return found_.begin(); }
    auto end() const { return found_.end(); }

    /// Element 1 of the only tag; empty unless there is exactly one.
    std::string_view sole_value() const { return size() == 1 ? element(*found_.front(), 1) : std::string_view(); }
    /// TAG-2
    std::optional<EventId> sole_id() const { return EventId::parse(sole_value()); }
    std::optional<PublicKey> sole_key() const { return PublicKey::parse(sole_value()); }

  private:
    std::vector<const Tag*> found_;
};

}  // namespace sanki::nostr
