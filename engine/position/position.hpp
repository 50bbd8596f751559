#pragma once

#include <cstddef>

#include "engine/position/board.hpp"
#include "engine/position/hands.hpp"
#include "engine/position/variant.hpp"

namespace sanki {

/// Everything that a FEEN string says. Two positions are equal exactly when their strings are (HIST-3).
struct Position {
    Board board;
    Hands hands;
    Pairing pairing;
    Seat to_move = Seat::First;

    friend bool operator==(const Position&, const Position&) = default;
};

/// INIT-1
Position initial_position(Pairing pairing);

/// The pieces on the board and in both hands.
int piece_count(const Position& position);

/// Equal for equal positions. It differs between platforms, so it must not be stored.
std::size_t repetition_key(const Position& position);

}  // namespace sanki
