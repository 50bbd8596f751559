#include "properties/quaternity/record/steps.hpp"

#include <algorithm>

#include "engine/quaternity/check.hpp"
#include "engine/quaternity/guard.hpp"
#include "engine/quaternity/movement.hpp"

namespace sanki::quaternity {
namespace {

std::string_view order_rule_of(const Action& action) {
    constexpr Words<6> by_action{"QORDER-2", "QORDER-3", "QORDER-4", "QORDER-5", "QORDER-6", "QUNDO-3"};
    return by_action[action.index()];
}

/// The board once the move is made, before any king is removed.
Position unsettled(const Step& step) {
    Position position = step.before.position;
    make_move(position.board, std::get<Move>(step.action));
    return position;
}

void add_movement(Grounds& grounds, const Position& position, const Move& move) {
    const auto& piece = position.board.at(move.from);
    if (!piece) return;
    const Player mover = position.seating.turn;
    const auto& there = position.board.at(move.to);
    const Offset offset = move.to - move.from;
    const bool is_own = position.controller(*piece) == mover;
    grounds.add_if(is_own != (piece->army == namesake(mover)), "QBOARD-3", "the army is not its controller's own");
    if (!is_own) return;
    if (there) {
        const Player owner = position.controller(*there);
        grounds.add_if(owner == mover && there->army != piece->army, "QBOARD-3", "two armies have one controller");
        grounds.add("QMOVE-3", "a piece stands on the square",
                    detail_of(owner == mover, position.seating.status[owner], there->kind == Kind::King));
    }
    if (piece->kind != Kind::Pawn) return grounds.add("QMOVE-1", "the piece's reach", detail_of(piece->kind));
    if (promotes(*piece, move.to) || move.promotion) {
        grounds.add("QPAWN-6", "a promotion names its piece",
                    detail_of(promotes(*piece, move.to), move.promotion.value_or(Kind::Pawn)));
        grounds.add("QPAWN-5", "the far edge",
                    detail_of(piece->heading == Heading::None, promotes(*piece, move.to),
                              promotes(*piece, move.to) && promotes(*piece, move.from)));
    }
    grounds.add("QPAWN-1", "the pawn's headings",
                detail_of(piece->army, piece->heading, offset.direction().files + 1, offset.direction().ranks + 1));
    grounds.add(offset.is_diagonal() ? "QPAWN-3" : "QPAWN-2", "a pawn moves",
                detail_of(std::min(offset.length(), 3), there.has_value()));
}

/// The attacks on a player, and those that only a freeze has stopped.
void add_checks(Grounds& grounds, const Position& position, Player player) {
    if (const auto attack = attack_on(position, player)) {
        grounds.add("QCHECK-1", "a king is attacked", detail_of(position.board.at(attack->attacker)->kind));
        grounds.add_if(position.board.at(attack->king)->army != namesake(player), "QCHECK-2",
                       "any of its kings counts");
        return;
    }
    Position thawed = position;
    thawed.seating.status = {};
    grounds.add_if(in_check(thawed, player), "QCHECK-1", "a frozen piece attacks nothing");
}

void add_batch(Grounds& grounds, const Position& before, const Position& after, const Batch& batch) {
    Seating next = before.seating;
    next.advance_turn();
    grounds.add_if(batch.count(true) > 1, "QBATCH-1", "several kings are mated together");
    for (const Army army : armies) {
        const Player loser = before.seating.control[army];
        if (!batch[army]) {
            grounds.add_if(after.seating.control[army] != loser, "QBATCH-3", "an army with no king changes hands too");
            continue;
        }
        const Player checker = before.controller(*before.board.at(attack_on(before, army)->attacker));
        grounds.add(before.seating.is_active(loser) ? "QMATE-1" : "QMATE-2", "a king is mated", loser == next.turn);
        grounds.add(after.has_king(loser) ? "QBATCH-2" : "QBATCH-3", "its controller loses a king");
        grounds.add("QBATCH-4", "the mover takes over", checker == before.seating.turn);
    }
}

Grounds settlement_grounds(const Step& step) {
    Position position = unsettled(step);
    const Player mover = position.seating.turn;
    Grounds grounds;
    grounds.add_if(step.batches.size() > 1, "QBATCH-5", "a cascade");
    for (const Batch& batch : step.batches) {
        const Position before = position;
        remove_batch(position, batch);
        grounds.add_if(in_check(position, mover), "QBATCH-6", "a batch exposes the mover", step.applied());
        add_batch(grounds, before, position, batch);
    }
    for (const Army army : armies) {
        if (!attack_on(position, army)) continue;
        grounds.add(position.seating.is_active(position.seating.control[army]) ? "QMATE-1" : "QMATE-2",
                    "an attacked king has a defence");
    }
    return grounds;
}

}  // namespace

Grounds decision_grounds(const Step& step) {
    const Position& position = step.before.position;
    const auto action = static_cast<std::uint32_t>(step.action.index());
    Grounds grounds;
    if (step.refusal == Refusal::MatchOver || step.refusal == Refusal::Stuck) {
        grounds.add(order_rule_of(step.action), "no action applies any more",
                    detail_of(*step.refusal, step.before.draw_agreed));
    }
    grounds.add_if(step.refusal == Refusal::Vetoed && is<Freeze>(step.action), "QFREEZE-3", "a freeze is vetoed");
    const auto* move = std::get_if<Move>(&step.action);
    const bool is_impossible = move != nullptr && step.refusal && step.refusal == movement_refusal(position, *move);
    if (is_impossible) add_movement(grounds, position, *move);
    if (step.refusal)
        grounds.add(reason_for(*step.refusal).rule, "the action is not applied", detail_of(*step.refusal, action));
    if (step.refusal == Refusal::MatchOver || step.refusal == Refusal::Stuck) return grounds;
    grounds.add_if(step.refusal == Refusal::Vetoed, "QGUARD-1", "the next player is trapped", action);

    if (is_impossible) return grounds;
    if (move != nullptr) {
        add_checks(grounds, unsettled(step), position.seating.turn);
        if (step.applied()) add_movement(grounds, position, *move);
        if (step.applied() || step.refusal == Refusal::Unsafe) grounds.add(settlement_grounds(step));
    } else if (is<Pass>(step.action)) {
        grounds.add("QPASS-1", "a pass", step.applied());
        add_checks(grounds, position, position.seating.turn);
    } else if (step.applied()) {
        constexpr Words<6> by_action{"", "", "QOFFER-1", "QOFFER-2", "QFREEZE-1", "QUNDO-3"};
        grounds.add(by_action[action], "the action is allowed", ending_of(step.before).has_value());
    }
    if (step.applied() && step.after.position.seating.turn != position.seating.turn) {
        grounds.add_if(in_check(step.after.position, step.after.position.seating.turn), "QGUARD-1",
                       "the next player has a way out");
    }
    grounds.add_if(step.applied() && !is<Undo>(step.action) && is_stuck(step.after.position), "QGUARD-4",
                   "it leads to a stuck position", action);
    return grounds;
}

Grounds refusal_grounds(const Step& step) {
    Grounds grounds;
    grounds.add(order_rule_of(step.action), "the order of the tests", detail_of(*step.refusal));
    grounds.add_indirect(decision_grounds(step));
    return grounds;
}

Consequences consequences_of(const Step& step) {
    const Position& before = step.before.position;
    const Position& after = step.after.position;
    const auto action = static_cast<std::uint32_t>(step.action.index());
    Consequences all;
    if (!step.applied()) {
        all.offer.add_if(step.before.offer.has_value(), "QORDER-1", "an action that is not applied changes nothing",
                         action);
        return all;
    }
    if (is<Undo>(step.action)) {
        all.pieces.add_if(before != after, "QUNDO-2", "undo restores the position");
        all.turn.add_if(before.seating.turn != after.seating.turn, "QUNDO-2", "undo restores the turn");
        all.offer.add_if(step.before.offer != step.after.offer, "QUNDO-2", "undo restores the offer",
                         step.after.offer && step.after.offer->accepted.count(true) > 0);
        all.outcome.add_if(step.before.draw_agreed, "QUNDO-2", "undo takes back a draw");
        return all;
    }
    if (const auto* response = std::get_if<Respond>(&step.action)) {
        all.offer.add(response->accept ? "QOFFER-4" : "QOFFER-3", "a vote",
                      detail_of(step.before.offer->accepted.count(true), step.after.draw_agreed));
        all.outcome = all.offer;
        return all;
    }
    if (is<ProposeDraw>(step.action)) {
        all.offer.add("QOFFER-1", "an offer is made");
        return all;
    }
    if (const auto& offer = step.before.offer) {
        all.offer.add("QOFFER-5", "an action removes the offer", action);
        all.outcome.add_if(is<Freeze>(step.action), "QOFFER-5", "a freeze agrees no draw",
                           detail_of(offer->accepted.count(true)));
    }
    if (const auto* move = std::get_if<Move>(&step.action)) {
        const Piece piece = step.mover();
        all.pieces = settlement_grounds(step);
        all.pieces.add_if(move->promotion.has_value(), "QPAWN-6", "the new piece is of the pawn's army",
                          piece.army == namesake(before.seating.turn));
        all.pieces.add_if(piece.kind == Kind::Pawn && piece.heading == Heading::None, "QPAWN-4",
                          "an uncommitted pawn moves",
                          detail_of(before.board.at(move->to).has_value(),
                                    unsettled(step).board.at(move->to)->heading == Heading::None));
        all.pieces.add_if(before.board.at(move->to).has_value(), "QMOVE-2", "a piece is captured");
    }
    if (const auto* freeze = std::get_if<Freeze>(&step.action)) {
        all.pieces.add("QFREEZE-2", "a freeze changes no piece", mated_kings(after) != Batch{});
        all.pieces.add_if(freeze->cause != Freeze::Cause::Resign, "QFREEZE-1", "every cause freezes alike",
                          detail_of(freeze->cause));
        all.turn.add(freeze->player == before.seating.turn ? "QFREEZE-3" : "QFREEZE-4", "a freeze and the turn");
    }
    const Player next = seat_after(before.seating.turn);
    if (after.seating.turn != before.seating.turn) {
        all.turn.add_if(after.seating.turn != next, "QTURN-1", "the turn skips a seat",
                        detail_of(after.seating.status[next], action));
        all.turn.add_if(!has_basic_move(after, after.seating.turn), "QPASS-1", "a pass is never automatic");
    }
    return all;
}

}  // namespace sanki::quaternity
