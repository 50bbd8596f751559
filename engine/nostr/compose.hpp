#pragma once

#include "engine/nostr/records.hpp"

// Events as real clients write them (GEN-1). Each is left without its date, nonce and signature (GEN-2).
namespace sanki::nostr {

/// What two players agree on.
struct Match {
    MatchTerms terms;
    TimeControl time_control;
    BySeat<PublicKey> players;
    Pairing variants;
};

/// Whether POW-2 asks a nonce of this kind.
bool needs_work(EventKind kind);

Event compose_rule_system(const Digest& module);
/// To be signed by the challenger.
Event compose_challenge(const Match& match, Seat challenger, Deadline deadline,
                        const std::optional<RematchLink>& rematch = std::nullopt);
/// To be signed by the player of `seat`.
Event compose_entry(const Match& match, Seat seat, const PublicKey& matchmaker, Deadline deadline);
Event compose_pairing(const Match& match, const std::array<EventId, 2>& entries, Deadline deadline);
Event compose_session(const Match& match, const EventId& founding, EventKind founding_kind);
Event compose_ply(const EventId& session, const PublicKey& opponent, std::int64_t step, std::string content, bool draw);
Event compose_conclusion(const EventId& session, const BySeat<PublicKey>& players, const Claim& claim);
/// `session` is given for the attestation of a Ply or a Conclusion (ATT-4).
Event compose_attestation(const EventId& attested, const std::optional<EventId>& session);

}  // namespace sanki::nostr
