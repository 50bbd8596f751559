#pragma once

#include <span>

#include "engine/nostr/operations.hpp"
#include "properties/nostr/cast.hpp"

namespace sanki::nostr {

/// How a session is published.
struct Publisher {
    Cast cast = Cast::number(0);
    bool paired = false;  ///< Founded by a Pairing, not by a Direct Challenge.
    Seat challenger = Seat::First;
    int difficulty = 0;
};

/// Signs a signable session, event by event. Ids and keys become real ones, and everything else is kept.
class Publication {
  public:
    /// Publishes the founding, the Game Session, the Plies and their attestations.
    Publication(const Session& plain, const Publisher& publisher);

    /// Publishes a Conclusion of the plain session, with those of `attestations` that name it.
    EventId conclude(const Conclusion& plain, std::span<const Attestation> attestations);
    /// Publishes a player's Conclusion, timed at `cutoff`.
    EventId conclude(Seat signer, const Claim& claim, Instant cutoff);

    /// In the order of signing.
    const std::vector<Event>& events() const { return events_; }
    /// A request for all of them, under Sashité's rules.
    JudgeRequest request() const;

    /// What MAP-1 makes of the events, known without reading them back.
    const Session& session() const { return signed_; }
    const std::vector<Conclusion>& conclusions() const { return conclusions_; }

  private:
    const Signer& actor_for(const PublicKey& plain) const;
    EventId session_for(const EventId& plain) const { return plain == plain_.id ? signed_.terms.id : plain; }
    EventId publish(Event event, const Signer& signer, Instant created_at);
    EventId publish_timed(Event event, const Signer& signer, Instant timing);
    void attest(const EventId& plain, const EventId& real, std::span<const Attestation> attestations);
    void found();

    Terms plain_;
    Publisher publisher_;
    Session signed_;
    std::vector<Conclusion> conclusions_;
    std::vector<Event> events_;
};

}  // namespace sanki::nostr
