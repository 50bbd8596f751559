#pragma once

#include <optional>
#include <span>
#include <tl/expected.hpp>
#include <variant>
#include <vector>

#include "engine/position/move.hpp"
#include "engine/session/session.hpp"
#include "engine/session/timing.hpp"

namespace sanki {

/// A Ply of the chain, and the anchor and clocks that it leaves. A flagged clock is left as it was.
struct Link {
    const Ply* ply;
    Move move;
    Instant timing;
    Instant anchor;
    BySeat<Clock> clocks;
};

/// CHAIN-2
struct Ongoing {
    Position position;
    BySeat<Clock> clocks;
    Instant anchor;
    std::int64_t half_move = 1;
};

/// CHAIN-5
struct Terminal {
    Verdict verdict;
    Instant at;
};

/// CHAIN-1. The chain points into the replay that made it.
struct NaturalState {
    std::span<const Link> chain;
    std::variant<Ongoing, Terminal> end;
};

/// A session played through once. By LAW-4 that serves every cutoff. The session must outlive it.
class Replay {
  public:
    explicit Replay(const Session& session);
    explicit Replay(Session&&) = delete;

    /// Fails only with `NoVerdict::Inconsistent`.
    tl::expected<NaturalState, NoVerdict> state_at(Instant cutoff) const;

    /// The verdict when `invoker` concludes at `cutoff` (VERDICT-1 to VERDICT-5), in logarithmic time.
    tl::expected<Verdict, NoVerdict> verdict_at(Seat invoker, Instant cutoff) const;

    /// The chain that every Ply gives, whatever its timing.
    std::span<const Link> chain() const { return chain_; }
    /// The position after the first `length` Plies of that chain.
    Position position_after(std::size_t length) const;
    /// The last instant at which the player on move after `length` Plies is in time (VERDICT-4).
    Instant deadline_after(std::size_t length) const;

    const Session& session() const { return *session_; }
    const Timings& timings() const { return timings_; }

  private:
    void play_through();
    std::size_t length_at(Instant cutoff) const;
    Instant anchor_after(std::size_t length) const;
    BySeat<Clock> clocks_after(std::size_t length) const;

    const Session* session_;
    Timings timings_;
    Budgets budgets_;
    std::vector<Link> chain_;
    Position final_position_;
    std::optional<Verdict> ending_;
    std::optional<Instant> inconsistent_from_;
};

}  // namespace sanki
