#pragma once

#include <optional>
#include <span>

#include "engine/nostr/judgement.hpp"
#include "suite/live/world.hpp"

namespace sanki::live {

/// The slot that is to be filled next.
struct Turn {
    Seat seat;
    std::int64_t step;
    Position position;
    Instant anchor;
    Instant deadline;  ///< The last instant that is in time.
};

/// What the reference makes of some valid events, with one Game Session in mind.
class View {
  public:
    View(const Bed& bed, std::span<const nostr::Event* const> events, const EventId& session);
    View(const View&) = delete;
    View& operator=(const View&) = delete;

    const nostr::Judgement& judgement() const { return *judgement_; }
    /// Of any Game Session; null if it is not among the events.
    const nostr::Game* game(const EventId& session) const;

    /// Null unless the session is canonical.
    const Replay* replay() const { return replay_ ? &*replay_ : nullptr; }
    /// With every Ply counted, however far ahead it is stamped. Nothing once the natural state is terminal.
    const std::optional<Turn>& turn() const { return turn_; }
    bool is_terminal() const { return replay_ && !turn_; }
    std::optional<Verdict> verdict_at(Seat invoker, Instant cutoff) const;
    std::optional<Canonical> outcome(const EventId& session) const;

  private:
    nostr::Bag bag_;
    nostr::Told told_;
    std::optional<nostr::Judgement> judgement_;
    nostr::MappedSession mapped_;
    std::optional<Replay> replay_;
    std::optional<Turn> turn_;
};

/// MATCH-3 asks for `wss://`, and with --plain the run's own url is let through as well. The id stays.
nostr::Event with_secure_url(nostr::Event event, const std::string& relay_url);

}  // namespace sanki::live
