#pragma once

#include <optional>

#include "engine/session/session.hpp"

namespace sanki {

/// TIME-1 to TIME-5, by looking at every attestation.
std::optional<Instant> timing_in(const Session& session, const EventId& id, Instant created_at);

inline std::optional<Instant> timing_in(const Session& session, const Ply& ply) {
    return timing_in(session, ply.id, ply.created_at);
}

/// An id that sorts before or after every id that a plan makes. `serial` tells them apart.
EventId id_before_all(std::size_t serial);
EventId id_after_all(std::size_t serial);

/// Attests the event if the session has a timestamper.
void attest_at(Session& session, const EventId& id, Instant timing);

/// Adds a Ply that has its id already.
void add_ply(Session& session, Ply ply, Instant timing);

/// Adds a legal Ply, with a draw offer, to the slot that is open at the cutoff; false if there is none to add.
bool add_next_ply(Session& session, Instant cutoff, Instant timing);

/// The session with only the Plies for which `keep(ply, timing)` holds.
template <class Keep>
Session with_plies(const Session& session, Keep keep) {
    Session kept = session;
    std::erase_if(kept.plies, [&](const Ply& ply) { return !keep(ply, timing_in(session, ply)); });
    return kept;
}

}  // namespace sanki
