#pragma once

#include "suite/verify/dump.hpp"
#include "suite/verify/inquiry.hpp"

namespace sanki::nostr {

/// Why the input is not all that there is.
struct Gap {
    std::string source;               ///< The name of a file, or the url of a relay.
    std::optional<std::size_t> line;  ///< In a file.
    std::string reason;               ///< Safe to print.
};

/// Decides whose word is taken for an event's timing (TOLD-1). There are two sources: the game's own timing relay,
/// read directly and fit to be a clock, and the user. A file, or another relay, can only take timing away.
class Acceptance {
  public:
    /// Both must outlive it.
    Acceptance(const Dump& dump, const Inquiry& inquiry);

    /// Why the event gets no timing, if it gets none. It serves as a `Doubt`.
    Standing doubt(const EventId& id, const Designation& designation, std::int64_t timing) const;

    const std::vector<Gap>& gaps() const { return gaps_; }

  private:
    bool is_from_stated_relay(const EventId& id, const RelayUrl& url, bool is_served) const;

    const Dump* dump_;
    const Inquiry* inquiry_;
    std::vector<Gap> gaps_;
};

}  // namespace sanki::nostr
