#pragma once

// The grounds of docs/rules/position.md.

#include <string_view>
#include <vector>

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"
#include "engine/position/status.hpp"
#include "properties/harness/record.hpp"

namespace sanki::record {

// legality.cpp

/// The attacks of `side` on a square, and its pieces that come close to attacking it.
Grounds attack_grounds(const Position& position, Seat side, Square target);
/// The same for the attacks on a side's royal.
Grounds check_grounds(const Position& position, Seat side);
/// Why a move is legal, or why it is not.
Grounds move_grounds(const Position& position, Move move);
/// The same for any text.
Grounds content_grounds(const Position& position, std::string_view content);
/// The moves that the pieces reach and the drops from the hand, legal or not.
std::vector<Move> moves_within_reach(const Position& position);

// effects.cpp

/// Why a legal move leaves the position that it does.
struct Effect {
    Grounds placement;
    Grounds hands;
    Grounds markers;  ///< Of all the pieces.

    void add(const Effect& more);
    Grounds all() const;
};

Effect effect_grounds(const Position& before, Move move, const Position& after);
/// Why the piece on a square has the prefix that it has after the move. Empty if no pass has anything to decide.
Grounds marker_grounds(const Position& before, Move move, const Position& after, Square square);
/// HIST-1
Grounds irreversibility_grounds(const Position& before, Move move);
/// What there is to get wrong in reading or writing the position's FEEN.
Grounds notation_grounds(const Position& position);

// status.cpp

/// Why the position has the status `asked`, or why it has not. Empty for any other word.
Grounds status_grounds(const Position& position, std::string_view asked);
/// The ODD rules that a position calls on.
Grounds oddity_grounds(const Position& position);
Realism realism_of(const Position& position);

}  // namespace sanki::record
