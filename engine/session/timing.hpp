#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/session/session.hpp"

namespace sanki {

/// The timings of a session's events, with its attestations indexed once (TIME-1 to TIME-5).
class Timings {
  public:
    explicit Timings(const Session& session);

    /// Nothing for a pending event.
    std::optional<Instant> of(const EventId& id, Instant created_at) const;

  private:
    bool attested_;
    std::vector<std::pair<EventId, Instant>> attestations_;
};

}  // namespace sanki
