#pragma once

#include <cstdint>

#include "properties/harness/plan.hpp"
#include "properties/harness/random.hpp"

namespace sanki::quaternity {

/// The kinds of choice in a match plan. Those that shape the start take effect first, wherever they stand.
enum class Pick : std::uint8_t {
    // Actions.
    Move,     ///< A move under section 2, with an `Aim`.
    Stray,    ///< Any piece to a square near it, or to another piece: seldom a move.
    Sweep,    ///< One piece to each square around it, undoing what is applied.
    Raid,     ///< Each piece onto each piece that it reaches, undoing what is applied.
    Canvass,  ///< Every pass, offer, response and freeze, undoing what is applied.
    Shuttle,  ///< Everyone moves to and fro.
    Cue,      ///< The scene's next action.
    Pass,
    Offer,
    Respond,
    Poll,  ///< The voters accept, all or all but one.
    Freeze,
    Undo,
    // The start, which is at first four kings in their corners. An edit that would make it invalid is skipped.
    Opening,
    Scene,
    Place,   ///< A piece near another, or anywhere.
    Pawn,    ///< A pawn of the player on turn, often by a far edge, with something to capture.
    Remove,  ///< A piece other than a king.
    King,    ///< A king goes to a corner, an edge or another king.
    Cage,    ///< A king loses its flights.
    Threat,  ///< The player on turn gets a piece that can give check.
    Shield,  ///< One king comes to stand between another and a rook or a bishop.
    Status,
    Control,
    Turn,
    Relabel,  ///< A `Symmetry`.
    // Requests that must be refused.
    Spoil,    ///< Against QJSON-6, asked besides the match.
    Malform,  ///< Against QJSON-5, asked in place of the match.
};

inline constexpr std::uint8_t match_choice_kinds = static_cast<std::uint8_t>(Pick::Malform) + 1;

constexpr Pick pick_of(const Choice& choice) { return static_cast<Pick>(choice.kind); }

Plan draw_match_plan(Random& random, unsigned size);

}  // namespace sanki::quaternity
