#pragma once

#include <algorithm>
#include <optional>

#include "engine/quaternity/action.hpp"
#include "engine/quaternity/position.hpp"
#include "engine/quaternity/refusal.hpp"

namespace sanki::quaternity {

constexpr bool advances(Offset offset, Heading heading) {
    const Offset step = step_along(heading);
    return (offset.files * step.files) + (offset.ranks * step.ranks) > 0;
}

/// Whether an offset is one king step that advances along a heading that the pawn has.
constexpr bool is_ahead(Piece pawn, Offset offset) {
    const auto [first, second] = headings_of(pawn);
    return offset.length() == 1 && (advances(offset, first) || advances(offset, second));
}

/// Whether a piece reaches the square at an offset, if nothing stands between (QMOVE-1, QPAWN-3).
constexpr bool reaches(Piece piece, Offset offset) {
    switch (piece.kind) {
        case Kind::King: return offset.length() == 1;
        case Kind::Queen: return offset.is_line();
        case Kind::Rook: return offset.is_straight();
        case Kind::Bishop: return offset.is_diagonal();
        case Kind::Knight: return offset.is_leap();
        case Kind::Pawn: return offset.is_diagonal() && is_ahead(piece, offset);
    }
    return false;
}

/// QPAWN-5
constexpr bool promotes(Piece piece, Square to) {
    if (piece.kind != Kind::Pawn) return false;
    const auto [first, second] = headings_of(piece);
    return !(to + step_along(first)).on_board() || !(to + step_along(second)).on_board();
}

/// QMOVE-3
inline bool is_capturable(const Position& position, Piece piece, Player by) {
    return piece.kind != Kind::King && position.controller(piece) != by;
}

/// Why the player on turn cannot make a move under section 2, where check plays no part.
std::optional<Refusal> movement_refusal(const Position& position, const Move& move);

/// Makes a move that section 2 allows, on the board alone.
void make_move(Board& board, const Move& move);

/// Whether a square that a piece may go to passes the test (QMOVE-2, QPAWN-2, QPAWN-3).
template <class Test>
bool any_destination(const Position& position, PlacedPiece placed, const Test& test) {
    const Piece piece = placed.piece;
    const bool slides = piece.kind == Kind::Queen || piece.kind == Kind::Rook || piece.kind == Kind::Bishop;
    for (const Offset offset : piece.kind == Kind::Knight ? knight_leaps : king_steps) {
        const bool takes = reaches(piece, offset);
        const bool walks = piece.kind == Kind::Pawn ? offset.is_straight() && is_ahead(piece, offset) : takes;
        if (!takes && !walks) continue;
        for (Square to = placed.square + offset; to.on_board(); to = to + offset) {
            const std::optional<Piece>& there = position.board.at(to);
            const bool allowed = there ? takes && is_capturable(position, *there, position.controller(piece)) : walks;
            if (allowed && test(to)) return true;
            if (there || !slides) break;
        }
    }
    return false;
}

/// Whether a move of a player under section 2 passes the test. Each promotion is a move of its own (QPAWN-6).
template <class Test>
bool any_move(const Position& position, Player player, const Test& test) {
    return position.board.any_piece([&](PlacedPiece placed) {
        if (position.controller(placed.piece) != player) return false;
        return any_destination(position, placed, [&](Square to) {
            if (!promotes(placed.piece, to)) return test(Move{placed.square, to});
            return std::ranges::any_of(promotions, [&](Kind kind) { return test(Move{placed.square, to, kind}); });
        });
    });
}

}  // namespace sanki::quaternity
