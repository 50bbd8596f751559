#pragma once

#include <array>
#include <string_view>

namespace sanki::quaternity {

/// A position too sharp for chance to find, with the actions that bring out its point, in the short notation.
/// Stored plans and named vectors refer to scenes, so none is ever changed.
struct Scene {
    std::string_view start;
    std::string_view cues;
};

namespace scene {

inline constexpr Scene mate_of_next{"wKa1 wRh11 wRe5 rKa12 rPc3d bKl9 gKl1", "e5-e12"};
inline constexpr Scene mate_off_turn{"wKa1 wRh11 wRe5 rKa9 bKl12 bPc3d gKl1", "e5-e12"};
inline constexpr Scene mate_by_third_party{"wKa1 wNe12 rKa12 bKl9 gKl1 gRh12 gRh11", "e12-f10"};
/// Each king keeps the other from b12, so neither is mated once the other is gone.
inline constexpr Scene mutual_mate{"wKa1 wRh11 wRd1 wNc8 rKa12 bKc12 gKl1", "c8-b10"};
inline constexpr Scene cascade_by_line{"wKa1 wRh11 wRa5 rKf12 bKl12 gKl1", "a5-a12"};
inline constexpr Scene cascade_to_win{"wKa1 wRf11 wRa5 rKd12 gKh12 bKl12", "a5-a12"};
inline constexpr Scene cascade_by_transfer{"wKa3 wRh11 wRe5 wRh2 wBh4 rKa12 rNk3 bKl9 gKl1 red=frozen", "e5-e12"};
inline constexpr Scene frozen_defence{"wKa1 wRh11 wRe5 rKa12 rRc3 bKl9 gKl1 red=frozen", "e5-e12"};
inline constexpr Scene one_of_two_kings{"wKa1 wRh11 wRe5 rKa12 rPd3d bKl9 bPc3d gKl1 black=eliminated black>red",
                                        "e5-e12"};
inline constexpr Scene forked_kings{"wKa1 wNf7 rKc10 bKg10 gKl1 black=eliminated black>red", "f7-e9"};
inline constexpr Scene kingless_army{"wKa1 wRh11 wRe5 rKa12 bPc3d gKl1 black=eliminated black>red", "e5-e12"};
inline constexpr Scene empty_army{"wKa1 wRh11 wRe5 rKa12 gKl1 black=eliminated black>red red=frozen", "e5-e12"};
inline constexpr Scene frozen_with_two_kings{"wKa1 wRh11 wRe5 rKa12 bKl9 gKl1 black=eliminated black>red red=frozen",
                                             "e5-e12"};
inline constexpr Scene survivor_with_kingless_army{
    "wKa1 wRh11 wRe5 rKa12 bKl9 gPc3u black=eliminated green=eliminated black>red green>red", "e5-e12"};
/// Red is mated from the start.
inline constexpr Scene standing_mate{"wKa1 rKa12 bKl9 gKl1 gRh12 gRh11", "resign:black a1-a2"};
inline constexpr Scene mated_on_turn{"wKa1 rKa12 bKl9 gKl1 gRh12 gRh11", "resign:white pass"};

/// In these the red king shields the white one from the rook on l12.
inline constexpr Scene mover_exposed{"wKa12 wRh5 rKf12 bRl12 bKl9 gKl1", "h5-h11"};
inline constexpr Scene mover_mated{"wKa12 wPe9u rKf12 bRl12 bKl9 gKl1 gPf10u gPa10u gPb10u", "e9-e10"};
inline constexpr Scene exposure_passes{"wKa12 wRh5 rKf12 rNb3 bRl12 bKa1 gKj6 gRh2 gBe4 red=frozen", "h5-h11"};

/// In these the black king shields the red one.
inline constexpr Scene vetoed_move{"wKh7 wRa12 wRl2 wNc3 wNc4 wNd8 rKa1 rBa9 rNb5 bKa6 gKj6", "l2-l1"};
inline constexpr Scene vetoed_with_two{
    "wKa1 rKa12 rBi12 bKf12 gRl12 gRd11 gRb5 gBj1 gKl1 white=frozen black=frozen turn=green", "j1-k2"};
inline constexpr Scene vetoed_pass{"wKa1 rKa12 bKf12 gKl1 gRl12 gRh11 gNb10 gRb5 gRc2", "pass resign:white"};
inline constexpr Scene stuck_by_freeze{"wKa1 wNc10 rKa12 bKf12 gKl1 gRl12 gRh11 gNb10 turn=red",
                                       "resign:white a12-b12"};
inline constexpr Scene stuck_unchecked{"wKa1 rKa12 rPi12d bKf12 gKl1 gRl12 gRd11 gNc10", "a1-a2 pass"};
inline constexpr Scene stuck_with_two{"wKa1 rKa12 rPi12d bKf12 gKl1 gRl12 gRd11 gNc10 black=frozen", "resign:white"};
inline constexpr Scene stuck_by_vetoes{"wKa1 rKa12 rBi12 bKf12 gRl12 gRd11 gRb5 gBj1 gKl1 turn=green", "j1-k2 a1-a2"};
inline constexpr Scene checked_and_vetoed{"wKa1 rKa12 rBi12 bKf12 gRl12 gRd11 gRb5 gBj1 gNc2 gKl1 turn=green",
                                          "j1-k2 a1-a2"};
inline constexpr Scene underpromotion{"wKh3 wRc1 rKa12 rPb2d bKj12 gKl5 gRl12 gRb5 gPh10u gPi10u",
                                      "c1-a1 b2-a1=Q b2-a1=N"};

/// Not a valid start, since it is stuck.
inline constexpr Scene stuck_from_start{"wKa1 rKa12 rBi12 bKf12 gRl12 gRd11 gRb5 gBk2 gKl1", ""};

inline constexpr Scene pawn_guards{"wKe6 wRf12 rKa12 bKl12 gKl1 gPg6x black=frozen", "e6-f5 e6-f7 f12-l12 e6-f6"};
inline constexpr Scene no_move{"wKa1 rKa12 bKl12 gKl1 bRb5 bRc2", "pass"};
inline constexpr Scene pinned_without_move{"wKa1 wNb1 rKa12 bKl12 gKl3 bRh1 bRh2 red=frozen", "pass"};
inline constexpr Scene stalemate_by_freeze{"wKa1 rKa12 bKl12 gKl1 bRb5 bRc2 red=frozen", "resign:green"};
inline constexpr Scene stalemate_in_one{"wKa1 wQb5 rKa12 bKl9 gKl1 black=frozen green=frozen", "b5-b10"};
inline constexpr Scene move_to_pass{"wKa1 wQb5 rKa12 bKl9 gKl1", "b5-b10 pass"};

inline constexpr Scene mate_by_commitment{"wKf3 wRa4 wPa5x wRb7 rKa12 bKl9 gKl1", "a5-b5"};
inline constexpr Scene frozen_knight_guards{"wKf3 wRc5 wNd10 rKa12 bKl9 bNd11 gKl1 red=frozen black=frozen", "c5-a5"};
inline constexpr Scene cascade_by_third_party{"wKc1 wNb12 gRa12 gRh11 rKf12 bKl12 gKl1", "b12-c10"};
inline constexpr Scene cascade_to_frozen{"wKa1 wRh11 wRa5 rKf12 bKl12 gKl1 black=frozen", "a5-a12"};
inline constexpr Scene second_king_exposed{"wKh3 gKa12 wRh5 rKf12 bRl12 bKl9 green=eliminated green>white", "h5-h11"};
inline constexpr Scene second_king_mated{
    "wKf3 wRa5 wRb4 rKa12 bKl12 red=eliminated green=eliminated red>black turn=black", "pass offer"};
inline constexpr Scene longest_lines{"wKa2 rKc11 bKl10 bBl12 gKl5 gRl3 gRb12", "a2-a1 a2-a3 a2-b1"};
inline constexpr Scene frozen_pawn_shields{"wKb1 rKa12 rPc3d bKl9 bBe5 gKl1 red=frozen", "b1-a1"};

}  // namespace scene

inline constexpr std::array scenes{
    scene::mate_of_next,
    scene::mate_off_turn,
    scene::mate_by_third_party,
    scene::mutual_mate,
    scene::cascade_by_line,
    scene::cascade_to_win,
    scene::cascade_by_transfer,
    scene::frozen_defence,
    scene::one_of_two_kings,
    scene::forked_kings,
    scene::kingless_army,
    scene::empty_army,
    scene::standing_mate,
    scene::mated_on_turn,
    scene::mover_exposed,
    scene::mover_mated,
    scene::exposure_passes,
    scene::vetoed_move,
    scene::vetoed_with_two,
    scene::vetoed_pass,
    scene::stuck_by_freeze,
    scene::stuck_unchecked,
    scene::stuck_with_two,
    scene::stuck_by_vetoes,
    scene::checked_and_vetoed,
    scene::underpromotion,
    scene::no_move,
    scene::pinned_without_move,
    scene::stalemate_by_freeze,
    scene::stalemate_in_one,
    scene::move_to_pass,
    scene::frozen_with_two_kings,
    scene::survivor_with_kingless_army,
    scene::stuck_from_start,
    scene::pawn_guards,
    scene::mate_by_commitment,
    scene::frozen_knight_guards,
    scene::cascade_by_third_party,
    scene::cascade_to_frozen,
    scene::second_king_exposed,
    scene::second_king_mated,
    scene::longest_lines,
    scene::frozen_pawn_shields,
};

}  // namespace sanki::quaternity
