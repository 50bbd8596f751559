#pragma once

#include "engine/quaternity/action.hpp"
#include "engine/quaternity/piece.hpp"
#include "properties/quaternity/plan.hpp"

// The fields of each kind of choice in a match plan. A field called `nth` counts among whatever there is to choose
// from, and one called `first_…` says where a search starts.

namespace sanki::quaternity::choices {

/// What a move is chosen for. If there is none such, a playable one is taken.
enum class Aim : std::uint8_t { Playable, Capture, PawnMove, Check, Mate, Guarded, IntoCheck, Last = IntoCheck };

struct Move {
    static constexpr Pick kind = Pick::Move;
    Among<Aim> aim{};
    Byte first_move{};
};

struct Stray {
    enum class Target : std::uint8_t { Step, Slide, Leap, Occupant, OtherOccupant, Last = OtherOccupant };

    static constexpr Pick kind = Pick::Stray;
    Chance<4> is_anyones_piece{};
    Byte nth_piece{};
    Among<Target> target{};
    Byte direction{};  ///< Or the piece aimed at.
    Byte length{};     ///< Or the other piece aimed at.
    Chance<8> promotes{};
    Byte promotion{};
};

inline constexpr std::array<std::optional<Kind>, 3> swept_kinds{Kind::King, Kind::Pawn, std::nullopt};

struct Sweep {
    static constexpr Pick kind = Pick::Sweep;
    OneOf<swept_kinds> wanted{};
    Byte nth_piece{};
    Byte promotion{};
};

struct Raid {
    static constexpr Pick kind = Pick::Raid;
    Byte order{};
    OneOf<promotions> promotion{};
};

struct Canvass {
    static constexpr Pick kind = Pick::Canvass;
    Flag accepts{};
    OneOf<freeze_causes> cause{};
};

/// The longest outlasts a fifty-move rule counted in rounds of four.
inline constexpr std::array shuttle_lengths{8, 18, 18, 18, 18, 34, 70, 210};

struct Shuttle {
    static constexpr Pick kind = Pick::Shuttle;
    OneOf<shuttle_lengths> plies{};
    Byte first_move{};
};

struct Cue {
    static constexpr Pick kind = Pick::Cue;
    OneOf<freeze_causes> cause{};
};

struct Respond {
    static constexpr Pick kind = Pick::Respond;
    Byte seats_after_next{};
    Chance<3> declines{};
};

struct Poll {
    static constexpr Pick kind = Pick::Poll;
    Flag all_but_one{};
    Byte order{};
};

struct Freeze {
    static constexpr Pick kind = Pick::Freeze;
    Byte seats_after_turn{};
    OneOf<freeze_causes> cause{};
};

inline constexpr std::size_t past_the_start = 0;
inline constexpr std::array<std::size_t, 8> undo_counts{1, 1, 1, 1, 1, 2, 3, past_the_start};

struct Undo {
    static constexpr Pick kind = Pick::Undo;
    OneOf<undo_counts> count{};
};

struct Scene {
    static constexpr Pick kind = Pick::Scene;
    Byte nth{};
};

inline constexpr std::array placeable_kinds{Kind::Rook,  Kind::Knight, Kind::Bishop,
                                            Kind::Queen, Kind::Pawn,   Kind::Pawn};

struct Place {
    static constexpr Pick kind = Pick::Place;
    OneOf<armies> army{};
    OneOf<placeable_kinds> piece{};
    Byte heading{};
    Byte nth_neighbour{};
    Chance<4> is_anywhere{};
    Byte file{};  ///< Counted from the neighbour, unless it is anywhere; so is the rank.
    Byte rank{};
};

inline constexpr std::array steps_to_edge{5, 1, 0, 1, 0, 2, 10, 7};

struct Pawn {
    static constexpr Pick kind = Pick::Pawn;
    Byte first_army{};
    Byte heading{};
    OneOf<steps_to_edge> to_side{};
    OneOf<steps_to_edge> to_end{};
    Byte neighbours{};           ///< A bit for each square around it.
    Byte straight_neighbours{};  ///< The same, which a neighbour in line needs too. It also gives their heading.
    Byte neighbours_army{};
};

struct Remove {
    static constexpr Pick kind = Pick::Remove;
    Byte nth_piece{};
};

struct King {
    static constexpr Pick kind = Pick::King;
    OneOf<armies> army{};
    Byte place{};
    Byte along{};
    Byte across{};
    Byte nth_neighbour{};
    Byte direction{};
    Flag leaves_a_gap{};
};

struct Cage {
    static constexpr Pick kind = Pick::Cage;
    OneOf<armies> army{};
    Byte first_jailer{};
    Byte first_guard{};
    Byte first_direction{};
};

struct Threat {
    static constexpr Pick kind = Pick::Threat;
    Byte first_victim{};
    Byte first_army{};
    Byte first_post{};
    Byte first_approach{};
};

struct Shield {
    static constexpr Pick kind = Pick::Shield;
    Byte sheltered{};
    Byte armies_to_shield{};
    Byte first_besieger{};
    Byte first_direction{};
    Byte gap{};
};

inline constexpr std::array inactive_statuses{quaternity::Status::Frozen, quaternity::Status::Eliminated};

struct Status {
    static constexpr Pick kind = Pick::Status;
    OneOf<players> player{};
    OneOf<inactive_statuses> status{};
    Byte heir{};
    Flag keeps_kings{};
};

struct Control {
    static constexpr Pick kind = Pick::Control;
    OneOf<armies> one{};
    OneOf<armies> other{};
};

struct Turn {
    static constexpr Pick kind = Pick::Turn;
    OneOf<players> player{};
};

struct Relabel {
    static constexpr Pick kind = Pick::Relabel;
    Byte turns{};
    Chance<3> moves_players_apart{};
    Flag mirrors{};
    Byte player_turns{};
};

struct Spoil {
    enum class Way : std::uint8_t {
        SharedSquare,
        AnyHeading,
        SecondKing,
        NoKing,
        FrozenOnTurn,
        EliminatedInControl,
        KinglessAndInactive,
        Last = KinglessAndInactive,
    };

    static constexpr Pick kind = Pick::Spoil;
    Among<Way> way{};
    Byte nth_piece{};
    OneOf<armies> army{};
    Byte file{};
    Byte rank{};
    Byte heading_or_status{};
};

struct Malform {
    static constexpr Pick kind = Pick::Malform;
    Byte nth{};
};

}  // namespace sanki::quaternity::choices
