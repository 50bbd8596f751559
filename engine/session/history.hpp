#pragma once

#include <optional>
#include <vector>

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"
#include "engine/session/verdict.hpp"

namespace sanki {

/// A game on the board, with the counters that its automatic draws depend on (CHAIN-6).
class History {
  public:
    explicit History(const Position& start);

    const Position& position() const { return position_; }
    std::size_t length() const { return moves_.size(); }
    int quiet_moves() const { return quiet_moves_; }

    /// Plays a legal move, and returns the first ending of CHAIN-4 that holds after it.
    std::optional<Verdict> advance(Move move);

    /// How often a position has occurred in the game so far.
    int occurrences(const Position& position) const;

  private:
    bool has_repeated() const;

    Position start_;
    Position position_;
    std::vector<Move> moves_;
    std::vector<std::uint32_t> keys_;
    int quiet_moves_ = 0;
};

}  // namespace sanki
