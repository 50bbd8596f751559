#pragma once

#include <algorithm>

#include "engine/nostr/tags.hpp"

// How faults look at tags and rewrite them.
namespace sanki::wire {

inline bool is_tag(const nostr::Tag& tag, std::string_view name, std::string_view marker = {}) {
    return nostr::element(tag, 0) == name && (marker.empty() || nostr::marker_of(tag) == marker);
}

/// The first such tag that has a value, or null.
inline nostr::Tag* find_tag(nostr::Event& event, std::string_view name, std::string_view marker = {}) {
    const auto found = std::ranges::find_if(
        event.tags, [&](const nostr::Tag& tag) { return tag.size() > 1 && is_tag(tag, name, marker); });
    return found == event.tags.end() ? nullptr : &*found;
}

inline std::string value_of_tag(nostr::Event& event, std::string_view name, std::string_view marker = {}) {
    const nostr::Tag* tag = find_tag(event, name, marker);
    return tag != nullptr ? (*tag)[1] : "";
}

inline void drop_tags(nostr::Event& event, std::string_view name) {
    std::erase_if(event.tags, [&](const nostr::Tag& tag) { return is_tag(tag, name); });
}

/// Gives `event` the tags of that name that `source` has, in place of its own.
inline void copy_tags(const nostr::Event& source, nostr::Event& event, std::string_view name) {
    drop_tags(event, name);
    for (const nostr::Tag* tag : nostr::Tags(source, name)) event.tags.push_back(*tag);
}

}  // namespace sanki::wire
