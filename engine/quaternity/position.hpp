#pragma once

#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "engine/quaternity/board.hpp"

namespace sanki::quaternity {

/// A position as a request or a response gives it, unchecked.
struct Setup {
    std::vector<PlacedPiece> pieces;
    Seating seating;

    friend bool operator==(const Setup&, const Setup&) = default;
};

struct Position {
    Board board;
    Seating seating;

    /// QBOARD-3
    Player controller(Piece piece) const { return seating.control[piece.army]; }
    bool has_king(Player player) const;

    friend bool operator==(const Position&, const Position&) = default;
};

/// QBOARD-6
const Position& opening_position();

/// The position, or a phrase saying how the set-up breaks QJSON-6. Whether it is stuck is left to the caller.
tl::expected<Position, std::string> arrange(const Setup& setup);

inline Setup setup_of(const Position& position) { return {position.board.pieces(), position.seating}; }

}  // namespace sanki::quaternity
