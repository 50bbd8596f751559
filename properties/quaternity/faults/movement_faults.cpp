#include "engine/quaternity/check.hpp"
#include "properties/quaternity/faults/faults.hpp"
#include "properties/quaternity/faults/wrapping.hpp"

namespace sanki::quaternity {

namespace {

/// A move of the player on turn that is being tried in a match that is not over.
struct Attempt {
    Move move;
    Piece piece;
    const Position& position;

    Offset offset() const { return move.to - move.from; }
    bool is_uncommitted_pawn() const { return piece.kind == Kind::Pawn && piece.heading == Heading::None; }
    Ruling refusal() const { return movement_refusal(position, move); }
    Position made() const {
        Position moved = position;
        make_move(moved.board, move);
        return moved;
    }
};

template <Ruling (*Judge)(Match&, const Attempt&)>
Ruling on_moves(Match& match, const Action& action) {
    const Position position = match.state.position;
    const auto* move = std::get_if<Move>(&action);
    if (move == nullptr || ending_of(match.state)) return play(match, action);
    const std::optional<Piece> piece = position.board.at(move->from);
    if (!piece || position.controller(*piece) != position.seating.turn) return play(match, action);
    return Judge(match, {*move, *piece, position});
}

/// Plays the move, but with another piece arriving.
Ruling arrive_as(Match& match, const Attempt& tried, Piece piece) {
    Position moved = tried.made();
    moved.board.put(tried.move.to, piece);
    return finish_move(match, moved);
}

Ruling double_step(Match& match, const Attempt& tried) {
    const Offset offset = tried.offset();
    const Board& board = tried.position.board;
    const bool is_double = tried.piece.kind == Kind::Pawn && offset.is_straight() && offset.length() == 2 &&
                           is_ahead(tried.piece, offset.direction()) && !board.at(tried.move.to) &&
                           !board.at(tried.move.from + offset.direction()) && !tried.move.promotion;
    return is_double ? finish_move(match, tried.made()) : play(match, tried.move);
}

Ruling capture_never_commits(Match& match, const Attempt& tried) {
    const bool applies = tried.is_uncommitted_pawn() && tried.offset().is_diagonal() && !tried.move.promotion;
    return applies && !tried.refusal() ? arrive_as(match, tried, tried.piece) : play(match, tried.move);
}

Ruling green_pawn_stays_vertical(Match& match, const Attempt& tried) {
    const bool applies = tried.is_uncommitted_pawn() && tried.piece.army == Army::Green && tried.offset().ranks == 0;
    return applies ? Refusal::NotAPawnMove : play(match, tried.move);
}

Ruling promotion_by_new_heading(Match& match, const Attempt& tried) {
    Attempt plain = tried;
    plain.move.promotion.reset();
    if (!tried.is_uncommitted_pawn() || plain.refusal() != Refusal::PromotionUnnamed) return play(match, tried.move);
    if (promotes(*plain.made().board.at(tried.move.to), tried.move.to)) return play(match, tried.move);
    return tried.move.promotion ? Refusal::PromotionNeedless : finish_move(match, plain.made());
}

Ruling queen_by_default(Match& match, const Attempt& tried) {
    Move move = tried.move;
    if (tried.refusal() == Refusal::PromotionUnnamed) move.promotion = Kind::Queen;
    return play(match, move);
}

Ruling promotion_joins_own_army(Match& match, const Attempt& tried) {
    if (!tried.move.promotion || tried.refusal()) return play(match, tried.move);
    return arrive_as(match, tried, {namesake(tried.position.seating.turn), *tried.move.promotion});
}

Ruling foe_by_army(Match& match, const Attempt& tried) {
    const std::optional<Piece>& there = tried.position.board.at(tried.move.to);
    const bool applies = tried.refusal() == Refusal::OwnPieceThere && there->army != tried.piece.army &&
                         there->kind != Kind::King && !tried.move.promotion;
    return applies ? finish_move(match, tried.made()) : play(match, tried.move);
}

Ruling frozen_pieces_immune(Match& match, const Attempt& tried) {
    const std::optional<Piece>& there = tried.position.board.at(tried.move.to);
    const bool applies = there && !tried.position.seating.is_active(tried.position.controller(*there));
    return applies ? Refusal::OwnPieceThere : play(match, tried.move);
}

Ruling frozen_pieces_attack(Match& match, const Attempt& tried) {
    if (tried.refusal()) return tried.refusal();
    Position thawed = tried.made();
    thawed.seating.status = {};
    return in_check(thawed, thawed.seating.turn) ? Refusal::LeavesCheck : play(match, tried.move);
}

}  // namespace

std::vector<Fault> movement_faults() {
    return {
        fault_in_play<on_moves<double_step>>("double-step", "QPAWN-2", "a pawn may step two squares"),
        fault_in_play<on_moves<capture_never_commits>>("capture-never-commits", "QPAWN-4",
                                                       "a pawn stays uncommitted after any capture"),
        fault_in_play<on_moves<green_pawn_stays_vertical>>("green-pawn-stays-vertical", "QPAWN-1",
                                                           "an uncommitted green pawn cannot step left"),
        fault_in_play<on_moves<promotion_by_new_heading>>("promotion-by-new-heading", "QPAWN-5",
                                                          "promotion is judged by the heading after the move"),
        fault_in_play<on_moves<queen_by_default>>("queen-by-default", "QPAWN-6",
                                                  "a promotion that names no piece gives a queen"),
        fault_in_play<on_moves<promotion_joins_own_army>>("promotion-joins-own-army", "QPAWN-6",
                                                          "a promoted piece joins the army named as its controller"),
        fault_in_play<on_moves<foe_by_army>>("foe-by-army", "QBOARD-3",
                                             "a player's armies can capture each other's pieces"),
        fault_in_play<on_moves<frozen_pieces_immune>>("frozen-pieces-immune", "QMOVE-3",
                                                      "a frozen player's pieces cannot be captured"),
        fault_in_play<on_moves<frozen_pieces_attack>>("frozen-pieces-attack", "QCHECK-1",
                                                      "a frozen player's pieces still give check"),
    };
}

}  // namespace sanki::quaternity
