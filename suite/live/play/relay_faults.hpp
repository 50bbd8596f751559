#pragma once

#include <optional>
#include <set>
#include <vector>

#include "suite/live/judging/game_log.hpp"
#include "suite/live/scene.hpp"

namespace sanki::live {

/// The relay's misbehaviour towards one game.
class RelayFaults {
  public:
    RelayFaults(GameLog& log, std::size_t game) : log_(&log), game_(game) {}

    /// Takes a step that mishandles, cuts or reverses.
    void arm(const Step& step);
    /// The kind of event that it is waiting to mishandle.
    std::optional<nostr::EventKind> awaited() const;
    /// When it last misbehaved, or will have answered.
    Time last_fault() const { return last_fault_; }

    void on_event(const nostr::Event& event, relay::Handling& handling, Time now);
    /// `end` is how other games want the read to end.
    void on_read(std::span<const relay::Filter> filters, std::vector<relay::StoredPointer>& answer, relay::ReadEnd& end,
                 Time now);

  private:
    enum class Reading : std::uint8_t { ById, ByReference, Broad };

    void cut(Reading reading, std::vector<relay::StoredPointer>& answer, relay::ReadEnd& end, Time now);

    GameLog* log_;
    std::size_t game_;
    std::optional<Step> trap_;
    std::optional<Time> refuses_until_;
    std::set<EventId> refused_;
    std::optional<Step> cut_;
    std::set<Reading> readings_cut_;
    bool reverses_ = false;
    Time last_fault_;
};

}  // namespace sanki::live
