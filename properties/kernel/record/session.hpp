#pragma once

// The grounds of docs/rules/session.md.

#include <cstddef>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "engine/session/fate.hpp"
#include "engine/session/replay.hpp"
#include "properties/kernel/record/board.hpp"

namespace sanki::record {

// clocks.cpp

/// Why a charge leaves the clock that it does, or flags.
Grounds charge_grounds(const TimeControl& control, Clock clock, Seconds spent);
/// What is out of the ordinary in the time from an anchor to an instant.
Grounds elapsed_grounds(Instant anchor, Instant at);
bool is_clock(Given given, const Clock& right);

// selection.cpp

/// A candidate's place in its slot.
struct Rank {
    Instant timing;
    std::string_view id;  ///< Its bytes.
};

/// Why a slot is scanned in an order that has `earlier` before `later`.
Grounds order_grounds(Rank earlier, Rank later, Instant boundary);

/// The events of a session at a cutoff, and what became of each. The replay must outlive it.
class Selections {
  public:
    Selections(const Replay& replay, Instant cutoff);

    std::span<const Link> chain() const { return chain_; }
    const std::vector<PlyAccount>& accounts() const { return accounts_; }
    /// The Plies that a player signed for the slot after `length` Plies.
    std::span<const PlyAccount* const> slot_after(std::size_t length) const;
    Instant anchor_after(std::size_t length) const;
    const Position& position_after(std::size_t length) const { return positions_[length]; }

    Grounds timing_grounds(const EventId& id, Instant created_at) const;
    /// Why the Ply after `length` Plies is selected.
    Grounds choice_grounds(std::size_t length) const;
    /// Why a Ply is not in the chain.
    Grounds exclusion_grounds(const PlyAccount& account) const;
    /// What could be taken for an offence in the slot after `length` Plies.
    Grounds offence_grounds(std::size_t length) const;

  private:
    Grounds candidacy_grounds(const PlyAccount& account) const;
    Grounds crowd_grounds(std::size_t length, bool premove) const;

    const Replay& replay_;
    Instant cutoff_;
    std::span<const Link> chain_;
    std::vector<PlyAccount> accounts_;
    std::vector<std::vector<const PlyAccount*>> slots_;
    std::vector<Position> positions_;
    std::multimap<EventId, const Attestation*> attestations_;
};

// endings.cpp

/// The course of a game up to a cutoff. The replay must outlive it.
class Course {
  public:
    Course(const Replay& replay, Instant cutoff);

    const Selections& selections() const { return selections_; }
    /// Of the move that makes the chain `length` long.
    Effect effect_of(std::size_t length) const;
    /// The charges to a seat in the first `length` Plies.
    Grounds clock_grounds(Seat seat, std::size_t length) const;
    /// Why the game ends with a status after `length` Plies, or why it does not.
    Grounds ending_grounds(std::size_t length, std::string_view status) const;
    /// Why an invocation has its verdict, and not the status `other`; not any other status, if that is empty.
    Grounds verdict_grounds(Seat invoker, std::string_view other) const;

  private:
    /// What is counted on the way to a position (CHAIN-6).
    struct Counters {
        int quiet = 0;
        int occurrences = 1;
        int placements = 1;  ///< Occurrences of the pieces on their squares, whatever else differs.
        std::size_t first_occurrence = 0;
        unsigned differences = 0;  ///< A bit for each way in which those differ in the turn and the hands.
    };

    Clock clock_of(Seat seat, std::size_t length) const;
    Grounds last_charge_grounds(std::size_t length) const;
    Grounds repetition_grounds(std::size_t length) const;
    Grounds precedence_grounds(std::size_t length) const;
    Grounds offer_grounds(Seat invoker) const;
    Grounds abandonment_grounds(Seat invoker) const;

    const Replay& replay_;
    Instant cutoff_;
    Selections selections_;
    std::vector<Counters> counters_;
};

}  // namespace sanki::record
