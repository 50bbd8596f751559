#pragma once

#include "properties/nostr/cast.hpp"
#include "properties/nostr/edit.hpp"
#include "properties/nostr/placeholders.hpp"

namespace sanki::nostr {

/// An event of a scene before it is signed, and how it is to be published.
struct Draft {
    Event event;
    const Signer* signer;
    std::int64_t timing;
    std::optional<std::int64_t> date{};  ///< If it is not the one that goes with the timing.
    std::optional<int> bits{};
    bool timed = true;
    bool in_bag = true;
    bool forged = false;
    bool forged_first = false;
    bool altered_copy = false;
    bool altered_first = false;
    bool tampered = false;
    bool signed_twice = false;
    bool copied = false;
    bool respelt = false;

    /// An edit that finds no tag to work on does nothing.
    void apply(const Edit& edit, const Placeholders& names, const Cast& cast);
    /// Mines the event if it needs `bits`, and signs it.
    void finish(std::int64_t usual_date);
};

}  // namespace sanki::nostr
