#pragma once

#include <cstddef>

#include "engine/quaternity/report.hpp"
#include "engine/quaternity/request.hpp"

namespace sanki::quaternity {

/// A relabelling under which the rules stay the same. Armies follow their corners, because of their pawns' headings.
/// Players only move round the table, because of the seat order.
struct Symmetry {
    bool mirrored = false;          ///< In the diagonal a1-l12, before turning.
    std::size_t quarter_turns = 0;  ///< Of the board, clockwise.
    std::size_t seats = 0;

    Square operator()(Square square) const;
    Player operator()(Player player) const { return seat_after(player, seats); }
    Army operator()(Army army) const;
    Heading operator()(Heading heading) const;
    /// The pieces come in the order of their squares.
    Setup operator()(const Setup& setup) const;
    Action operator()(Action action) const;
    Request operator()(const Request& request) const;
    Report operator()(Report report) const;
};

}  // namespace sanki::quaternity
