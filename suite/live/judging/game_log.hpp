#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "engine/nostr/validation.hpp"
#include "suite/live/judging/display.hpp"
#include "suite/live/judging/view.hpp"

namespace sanki::live {

/// An event of the game that the relay holds, or is about to.
struct Entry {
    relay::StoredPointer stored;
    std::optional<Time> since{};         ///< Nothing while it is kept back.
    std::optional<Time> acknowledged{};  ///< When the client, having published it, got its `OK`.
    bool is_noise = false;               ///< No verdict depends on it, so a client need not ask for it.

    const nostr::Event& event() const { return stored->event; }
};

/// An event that the client sent, whatever became of it.
struct Attempt {
    Time at;
    tl::expected<nostr::Event, nostr::Invalidity> event;
    nostr::EventKind stated_kind{};
    bool was_refused = false;

    bool is(nostr::EventKind kind) const { return event && event->kind == kind; }
};

/// A line of the diagram of messages.
struct Message {
    Time at;
    std::string sender;
    std::string text;
    bool counts = true;
};

/// All that happened in one scene, and what the client can have made of it at each moment.
class GameLog {
  public:
    using Views = std::vector<const View*>;

    GameLog(const Bed& bed, Span grace) : bed_(&bed), grace_(grace) {}

    const Bed& bed() const { return *bed_; }
    Span grace() const { return grace_; }

    /// All that the opponent knows, which includes what is kept back.
    const View& truth() const;
    /// What the relay held at a time, and perhaps one event more.
    std::unique_ptr<View> held_at(Time time, const nostr::Event* more = nullptr) const;
    bool must_know(const Entry& entry, Time time) const;
    /// Every view that a right client may have at a time. It must know what it was sent before `informed`, less the
    /// grace. There are none if too much is in doubt for any blame.
    Views views_at(Time time, Time informed) const;
    /// The outcomes that it may have taken as final by a time, whatever surfaced later (OPEN-1).
    std::vector<Canonical> outcomes_seen_by(Time time, const EventId& of_session) const;

    std::optional<EventId> session{};
    Seat seat = Seat::First;  ///< The client's.
    std::vector<Entry> entries{};
    std::vector<Attempt> attempts{};
    std::vector<Display> displays{};
    std::vector<Time> kills{};
    std::vector<Time> outages{};  ///< Kills too.
    std::set<std::string> ordered_moves{};
    std::optional<Time> told_to_resign{};
    std::vector<Message> messages{};

  private:
    /// For each entry, whether it is in the view.
    using Choice = std::vector<bool>;

    std::vector<const nostr::Event*> events_in(const Choice& choice) const;
    const View& view_of(Choice choice) const;
    Views views_given(Time time, const std::function<bool(const Entry&)>& is_known) const;

    const Bed* bed_;
    Span grace_;
    mutable std::map<Choice, std::unique_ptr<View>> views_;
};

/// Such as `Ply 3 ["e2","e4",null]`.
std::string summary_of(const nostr::Event& event);

}  // namespace sanki::live
