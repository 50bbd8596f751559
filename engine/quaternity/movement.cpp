#include "engine/quaternity/movement.hpp"

namespace sanki::quaternity {

namespace {

bool is_obstructed(const Board& board, const Move& move) {
    const Offset offset = move.to - move.from;
    if (!offset.is_line()) return false;
    for (Square square = move.from + offset.direction(); square != move.to; square = square + offset.direction()) {
        if (board.at(square)) return true;
    }
    return false;
}

/// QMOVE-1, QPAWN-2, QPAWN-3
std::optional<Refusal> path_refusal(const Board& board, Piece piece, const Move& move) {
    const Offset offset = move.to - move.from;
    if (piece.kind != Kind::Pawn) {
        if (!reaches(piece, offset) || is_obstructed(board, move)) return Refusal::OutOfReach;
        return std::nullopt;
    }
    if (!is_ahead(piece, offset)) return Refusal::NotAPawnMove;
    if (offset.is_straight() && board.at(move.to)) return Refusal::PawnBlocked;
    if (offset.is_diagonal() && !board.at(move.to)) return Refusal::NothingToTake;
    return std::nullopt;
}

/// QPAWN-6
std::optional<Refusal> promotion_refusal(Piece piece, const Move& move) {
    if (move.promotion == Kind::King || move.promotion == Kind::Pawn) return Refusal::PromotionForbidden;
    if (promotes(piece, move.to) == move.promotion.has_value()) return std::nullopt;
    return move.promotion ? Refusal::PromotionNeedless : Refusal::PromotionUnnamed;
}

/// QPAWN-4
Heading heading_after(Piece pawn, Offset offset) {
    const auto [first, second] = headings_of(pawn);
    if (advances(offset, first) && advances(offset, second)) return pawn.heading;
    return advances(offset, first) ? first : second;
}

}  // namespace

std::optional<Refusal> movement_refusal(const Position& position, const Move& move) {
    const Player mover = position.seating.turn;
    const std::optional<Piece>& piece = position.board.at(move.from);
    if (!piece || position.controller(*piece) != mover) return Refusal::NoOwnPiece;
    if (move.from == move.to) return Refusal::GoesNowhere;
    if (const auto refusal = path_refusal(position.board, *piece, move)) return refusal;
    if (const auto& there = position.board.at(move.to); there && !is_capturable(position, *there, mover)) {
        return position.controller(*there) == mover ? Refusal::OwnPieceThere : Refusal::KingThere;
    }
    return promotion_refusal(*piece, move);
}

void make_move(Board& board, const Move& move) {
    Piece piece = *board.at(move.from);
    if (move.promotion) {
        piece = {piece.army, *move.promotion};
    } else if (piece.kind == Kind::Pawn) {
        piece.heading = heading_after(piece, move.to - move.from);
    }
    board.clear(move.from);
    board.put(move.to, piece);
}

}  // namespace sanki::quaternity
