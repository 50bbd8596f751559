#pragma once

#include <map>
#include <string>

#include "engine/nostr/event.hpp"
#include "suite/support/output.hpp"
#include "suite/verify/dump.hpp"

namespace sanki::nostr {

/// Fetched events as a file: one a line, the earliest first. Nothing in it vouches for them.
class SavedDump {
  public:
    void add(const Event& event) { lines_[event.id] = {event.created_at, to_text(event)}; }

    /// Drops what a game's timing relay was asked for and did not send, so that `--from-relay` is true of the rest.
    /// Returns how many went.
    std::size_t keep_to_timing_relays(const Dump& dump);

    std::size_t size() const { return lines_.size(); }
    /// If a read of `dump` failed, a `CLOSED` message comes first, so that no copy passes for complete.
    std::string text(const Dump& dump) const;
    /// What it may replace: a dump that holds no other event, since a relay may have lost what was saved before.
    FileKind supersedes() const;

  private:
    std::map<EventId, std::pair<std::int64_t, std::string>> lines_;
};

}  // namespace sanki::nostr
