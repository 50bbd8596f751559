#pragma once

#include <algorithm>

#include "engine/nostr/tags.hpp"
#include "properties/nostr/faults/hooks.hpp"

// How faults look at tags and rewrite them.
namespace sanki::nostr {

inline bool is_tag(const Tag& tag, std::string_view name, std::string_view marker = {}) {
    return element(tag, 0) == name && (marker.empty() || marker_of(tag) == marker);
}

/// The first such tag that has a value, or null.
inline Tag* find_tag(Event& event, std::string_view name, std::string_view marker = {}) {
    const auto found =
        std::ranges::find_if(event.tags, [&](const Tag& tag) { return tag.size() > 1 && is_tag(tag, name, marker); });
    return found == event.tags.end() ? nullptr : &*found;
}

inline std::string value_of_tag(Event& event, std::string_view name, std::string_view marker = {}) {
    const Tag* tag = find_tag(event, name, marker);
    return tag != nullptr ? (*tag)[1] : "";
}

inline void drop_tags(Event& event, std::string_view name) {
    std::erase_if(event.tags, [&](const Tag& tag) { return is_tag(tag, name); });
}

/// Gives `event` the tags of that name that `source` has, in place of its own.
inline void copy_tags(const Event& source, Event& event, std::string_view name) {
    drop_tags(event, name);
    for (const Tag* tag : Tags(source, name)) event.tags.push_back(*tag);
}

/// Calls `visit` with each event of a kind and the event that its `e` tag of that marker names.
template <class Visit>
void for_each_link(Reading& reading, EventKind kind, std::string_view marker, Visit visit) {
    for (Event& event : reading.events) {
        Event* named = event.kind == kind ? reading.find(value_of_tag(event, "e", marker)) : nullptr;
        if (named != nullptr) visit(event, *named);
    }
}

}  // namespace sanki::nostr
