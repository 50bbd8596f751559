#pragma once

#include "suite/systems/kernel/authoring/topic.hpp"

/// The named cases, one function for each section of a topic. Every expected result in them is stated from the rules.
namespace sanki::authoring {

void write_notation(Topic& topic);
void write_pieces(Topic& topic);
void write_check(Topic& topic);
void write_castling(Topic& topic);
void write_en_passant(Topic& topic);
void write_promotion(Topic& topic);
void write_captures(Topic& topic);
void write_drops(Topic& topic);
void write_status(Topic& topic);
void write_spellings(Topic& topic);
void write_only_moves(Topic& topic);
void write_marker_squares(Topic& topic);
void write_board_habits(Topic& topic);
void write_composed(Topic& topic);

void write_timing(Topic& topic);
void write_selection(Topic& topic);
void write_races(Topic& topic);
void write_clocks(Topic& topic);
void write_charges(Topic& topic);
void write_natural_state(Topic& topic);
void write_ignored_plies(Topic& topic);
void write_repetitions(Topic& topic);
void write_game_habits(Topic& topic);
void write_long_games(Topic& topic);
void write_limits(Topic& topic);
void write_inconsistent(Topic& topic);
void write_verdicts(Topic& topic);
void write_conclusions(Topic& topic);
void write_nonlaws(Topic& topic);

void write_rule_system(Topic& topic);
void write_strictness(Topic& topic);

// The examples of OP-6 to OP-9, for a case to change.
inline constexpr std::string_view state_of_one_ply =
    R"({"op":"natural_state","session":$S,"plies":[$P],"attestations":[],"cutoff":1020})";
inline constexpr std::string_view verdict_of_one_ply =
    R"({"op":"verdict_at","session":$S,"plies":[$P],"attestations":[],"invoker":"first","cutoff":1020})";
inline constexpr std::string_view check_of_one_ply =
    R"({"op":"check","session":$S,"plies":[$P],"attestations":[],"conclusion":$C})";
inline constexpr std::string_view choice_of_one_ply =
    R"({"op":"select_conclusion","session":$S,"plies":[$P],"attestations":[],"conclusions":[$C]})";

/// In every pairing `a1a8` mates here, `h8g8` is a waiting move, and so is `d1e1`.
inline constexpr std::string_view mate_in_one = "Ra1 Nb6 Rc7 Kd1 kh8";
/// In every pairing `a6a7` stalemates here.
inline constexpr std::string_view stalemate_in_one = "Rg1 Ra6 Kd1 kh8";
/// The other side is walled in by its own pieces: `c5b3` checks it, and `c5e4` does not.
inline constexpr std::string_view nomove_in_one =
    "Nc5 Kh8 ka1 rb1 rc1 rd1 re1 rf1 rg1 rh1 pa2 pb2 pc2 pd2 pe2 pf2 pg2 ph2";
/// INIT-1
inline constexpr std::string_view initial_pieces =
    "-Ra1 Nb1 Bc1 Qd1 Ke1 Bf1 Ng1 -Rh1 +Pa2 +Pb2 +Pc2 +Pd2 +Pe2 +Pf2 +Pg2 +Ph2 "
    "-ra8 nb8 bc8 qd8 ke8 bf8 ng8 -rh8 +pa7 +pb7 +pc7 +pd7 +pe7 +pf7 +pg7 +ph7";

}  // namespace sanki::authoring
