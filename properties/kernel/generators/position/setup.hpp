#pragma once

#include <vector>

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"
#include "properties/kernel/generators/game_choice.hpp"

namespace sanki {

/// A start, and the moves that it was built to try. They need not be legal.
struct Setup {
    Position position;
    std::vector<Move> script;
};

/// What a composed position is about.
enum class Motif : std::uint8_t {
    Scatter,
    Skirmish,
    Pin,
    Castling,
    EnPassant,
    Promotion,
    Drops,
    Uchifuzume,
    Mate,
    Stalemate,
    NoMove,
    Bare,
    FootSoldier,
    OnlyMove,
    Exchange,
    Tour,
    Handover,
    Last = Handover,
};

inline constexpr std::array lead_in_lengths{1, 2, 3, 4, 5, 6, 99, 100, 101, 599, 600};

Pairing pairing_of(const Plan& plan);

/// The initial position unless the plan composes another. It is regular unless the plan has an oddity.
Setup build_setup(const Plan& plan);

/// The same with `first` to move, as a session needs (MODEL-2).
Setup build_session_setup(const Plan& plan);

/// Appends the choices of a start built round a motif, in a pairing that suits it.
void draw_setup(Random& random, Motif motif, unsigned size, Plan& plan);

/// Appends choices that make the start irregular.
void draw_oddities(Random& random, Plan& plan);

}  // namespace sanki
