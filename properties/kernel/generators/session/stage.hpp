#pragma once

#include <algorithm>

#include "engine/session/slots.hpp"
#include "properties/kernel/generators/position/player.hpp"
#include "properties/kernel/generators/session/envelope.hpp"
#include "properties/kernel/generators/session_plan.hpp"

namespace sanki {

/// A chosen envelope, as the game stands.
struct Envelope {
    Instant at;
    Stamp stamp = Stamp::Plain;
    std::uint8_t rank = 0;  ///< Orders its id. Ids of one rank ascend as they are made.
};

/// A session being written. It follows the game as a client would, so that times can be chosen against the boundary
/// and the clocks. It only steers: what the events yield is for the implementations to say.
class Stage {
  public:
    Stage(Terms terms, Setup setup, std::size_t shared_id_bytes);

    Session session;
    Player player;

    std::int64_t half_move() const { return static_cast<std::int64_t>(player.length()) + 1; }
    Seat on_move() const { return seat_after(player.length()); }
    Instant horizon() const { return horizon_; }
    Instant at(Mark mark, std::uint8_t offset) const;
    Envelope envelope(const choice::Envelope& chosen) const;

    /// An unpublished Ply for a slot.
    Ply ply_for(std::int64_t half_move, std::string content, bool draw = false) const;
    void publish(Ply ply, const Envelope& envelope);
    /// Gives an event its id and its created_at, and publishes its attestations. Returns its timing.
    template <class Event>
    std::optional<Instant> seal(Event& event, const Envelope& envelope) {
        event.id = next_id(envelope.rank);
        event.created_at = created_at(envelope);
        return attest(event.id, event.signer, envelope);
    }
    /// Selects among the Plies of the open slot, and goes on to the next if one is legal.
    void close_slot();

  private:
    struct Waiting {
        std::int64_t half_move;
        Instant timing;
        std::size_t index;
    };

    EventId next_id(std::uint8_t rank);
    Instant created_at(const Envelope& envelope) const;
    std::optional<Instant> attest(const EventId& id, const PublicKey& author, const Envelope& envelope);

    Budgets budgets_;
    BySeat<Clock> clocks_;
    Instant anchor_;
    Instant last_timing_;
    Instant last_event_;
    Instant horizon_;
    std::size_t shared_id_bytes_;
    std::uint16_t serial_ = 0;
    std::vector<Waiting> waiting_;
    std::vector<Candidate> slot_;
};

/// The nearest instant that a request can hold (ABI-15).
constexpr Instant in_range(Instant at) { return std::clamp(at, instant(0), instant(time_limit - 1)); }

}  // namespace sanki
