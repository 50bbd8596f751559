#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "engine/session/session.hpp"
#include "properties/kernel/model/position.hpp"

// The rules of docs/rules/session.md, in its order. Of the engine they use only the records that a request is
// decoded into, and none of its functions or constants.
namespace sanki::model {

// Sections 1 to 3: events.cpp

/// A Ply with its timing. The candidates of OP-10 have no Ply.
struct Candidate {
    std::string_view id;  ///< Its bytes.
    Instant timing;
    const Ply* ply = nullptr;
    std::size_t place = 0;  ///< In the request. Only a fault reads it.
};

std::string_view bytes_of(const EventId& id);
/// MODEL-4
bool is_smaller_id(std::string_view left, std::string_view right);
/// SLOT-2
constexpr Side side_of_half_move(std::size_t half_move) { return half_move % 2 == 1 ? Side::First : Side::Second; }
/// TIME-8
Instant anchor_after(Instant anchor, Instant timing);
/// TIME-9
Seconds time_since(Instant anchor, Instant at);
/// What a Ply is charged (TIME-9).
Seconds charge_for(Instant anchor, Instant timing);

/// A session's terms, with its events timed and its Plies sorted into slots. The session must outlive it.
class Events {
  public:
    Events(const Session& session, Position initial);

    const Terms& terms() const { return *terms_; }
    const Position& initial_position() const { return initial_; }
    std::optional<Side> side_of(const PublicKey& key) const;
    /// TIME-1 to TIME-5. Nothing for a pending event.
    std::optional<Instant> timing_of(const EventId& id, Instant created_at) const;
    /// SLOT-3, in the order of the request.
    std::vector<Candidate> candidates(std::size_t half_move, Instant cutoff) const;

  private:
    using Slot = std::pair<PublicKey, std::int64_t>;

    Slot slot_of(const Ply& ply) const;
    void note(const Attestation& attestation);
    bool takes_part(Instant timing, Instant cutoff) const;

    const Terms* terms_;
    Position initial_;
    std::map<EventId, Instant> attested_;
    std::multimap<Slot, const Ply*> slots_;
};

// Section 4: selection.cpp

/// Each in its scan order.
struct Windows {
    std::vector<Candidate> anterior;
    std::vector<Candidate> informed;
};

using Legality = std::function<bool(const Candidate&)>;

/// SEL-1, SEL-2
Windows split_into_windows(const std::vector<Candidate>& candidates, Instant boundary);
/// SEL-3
void remove_twins(Windows& windows);
/// SEL-4
void apply_cap(Windows& windows, std::size_t cap);
/// SEL-6. Nothing if the slot is unfilled.
std::optional<Candidate> first_legal(const Windows& windows, const Legality& is_legal);

// Section 5: clocks.cpp

/// CLOCK-3
Clock clock_for_period(const TimeControl& control, std::int64_t period);
/// CLOCK-4 to CLOCK-10. Nothing if the clock flags.
std::optional<Clock> clock_after(const TimeControl& control, Clock clock, Seconds spent);

// Section 6: chain.cpp

/// STATUS-3. A draw has no loser.
struct Verdict {
    std::string_view status;
    std::optional<Side> loser;

    /// STATUS-2
    std::int64_t score(Side side) const { return loser ? (*loser == side ? 0 : 100) : 50; }
};

struct Ending {
    Verdict verdict;
    Instant at;
};

/// CHAIN-1. With an ending, the position, the clocks and the anchor mean nothing.
struct NaturalState {
    std::vector<Candidate> chain;
    std::optional<Ending> ending;
    Position position;
    PerSide<Clock> clocks;
    Instant anchor;

    std::size_t half_move() const { return chain.size() + 1; }
    Side on_move() const { return side_of_half_move(half_move()); }
};

/// A reason of CONCL-2, or `inconsistent`.
using Obstacle = std::string_view;
inline constexpr Obstacle inconsistent = "inconsistent";

template <class T>
using Unless = tl::expected<T, Obstacle>;

/// Replays the session from its start.
Unless<NaturalState> natural_state(const Events& events, Instant cutoff);

// Sections 8 and 9: verdicts.cpp

/// VERDICT-1 to VERDICT-7
Unless<Verdict> verdict_of(const Events& events, Side invoker, Instant cutoff);

struct Judgement {
    const Conclusion* conclusion;
    Instant cutoff;
    Verdict verdict;
    bool conforming;
};

/// CONCL-1 to CONCL-4
Unless<Judgement> judge_conclusion(const Events& events, const Conclusion& conclusion);
/// CONCL-5, CONCL-6, CONCL-9
Unless<std::optional<Judgement>> canonical_conclusion(const Events& events, std::span<const Conclusion> conclusions);

}  // namespace sanki::model
