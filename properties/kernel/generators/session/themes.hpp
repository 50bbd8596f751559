#pragma once

#include "properties/kernel/generators/session/plan_writer.hpp"

// A plan is written round one theme, so that the events which could interact lie close together.
namespace sanki::theme {

// In timing_themes.cpp: the board hardly matters.
void races(PlanWriter& game);
/// One window with nothing in it but a flood and the legal Ply that is scanned next.
void edge_of_the_cap(PlanWriter& game);
/// Plies from outside the session, round a slot that may stay empty.
void outsiders(PlanWriter& game);
void clocks(PlanWriter& game);
void conclusions(PlanWriter& game);
/// Not a theme: one slot of a race.
void contested_slot(PlanWriter& game);

// In board_themes.cpp: the rules of positions, through a replay.
void board_ending(PlanWriter& game);
void only_move(PlanWriter& game);
void study(PlanWriter& game);
void special_moves(PlanWriter& game);
void repetition(PlanWriter& game);
void whole_game(PlanWriter& game);
/// The one known way to an inconsistent replay: a drop among 64 pieces (CHAIN-9).
void full_house(PlanWriter& game);

// In marathon_theme.cpp.
void marathon(PlanWriter& game);

}  // namespace sanki::theme
