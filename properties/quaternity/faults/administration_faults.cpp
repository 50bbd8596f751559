#include <algorithm>

#include "engine/quaternity/check.hpp"
#include "properties/quaternity/faults/faults.hpp"
#include "properties/quaternity/faults/wrapping.hpp"

namespace sanki::quaternity {

namespace {

/// Lets the engine apply an action of one type, then meddles with the match.
template <class Type, void (*Meddle)(Match&, const State& before, const Type&)>
Ruling after_each(Match& match, const Action& action) {
    const State before = match.state;
    const Ruling ruling = play(match, action);
    if (!ruling && is<Type>(action)) Meddle(match, before, std::get<Type>(action));
    return ruling;
}

template <class Type>
void keep_offer(Match& match, const State& before, const Type& /*action*/) {
    match.state.offer = before.offer;
}

void majority_draws(Match& match, const State& /*before*/, const Respond& /*response*/) {
    if (match.state.offer && match.state.offer->accepted.count(true) == 2) {
        match.state = {.position = match.state.position, .draw_agreed = true};
    }
}

void refusal_unrecorded(Match& match, const State& /*before*/, const Respond& response) {
    if (!response.accept) match.history.pop_back();
}

void freeze_completes_vote(Match& match, const State& before, const Freeze& freeze) {
    if (!before.offer || freeze.player == before.offer->proposer || before.offer->accepted[freeze.player]) return;
    match.state.draw_agreed = before.offer->accepted.count(true) == before.position.seating.active_players() - 2;
}

void undo_forgets_votes(Match& match, const State& /*before*/, const Undo& /*undo*/) {
    if (match.state.offer) match.state.offer->accepted = {};
}

void walkover_clears_pieces(Match& match, const State& before, const Freeze& freeze) {
    if (freeze.cause != Freeze::Cause::Walkover) return;
    for (const PlacedPiece placed : before.position.board.pieces()) {
        if (before.position.controller(placed.piece) == freeze.player) match.state.position.board.clear(placed.square);
    }
}

void freeze_awards_army(Match& match, const State& /*before*/, const Freeze& freeze) {
    Seating& seating = match.state.position.seating;
    std::ranges::replace(seating.control.values, freeze.player, seating.turn);
}

void any_freeze_advances(Match& match, const State& before, const Freeze& freeze) {
    if (freeze.player != before.position.seating.turn) match.state.position.seating.advance_turn();
}

void frozen_seat_gets_turn(Match& match, const State& before, const Move& /*move*/) {
    Seating& seating = match.state.position.seating;
    const Player next = seat_after(before.position.seating.turn);
    if (seating.status[next] == Status::Frozen && seating.active_players() > 1) seating.turn = next;
}

void pass_automatically(Match& match, const State& /*before*/, const Move& /*move*/) {
    if (!play(match, Pass{})) match.history.pop_back();
}

void repetition_draws(Match& match, const State& /*before*/, const Move& /*move*/) {
    match.state.draw_agreed = std::ranges::count(match.history, match.state) >= 2;
}

Ruling rejection_expires_offer(Match& match, const Action& action) {
    const Ruling ruling = play(match, action);
    if (ruling && is<Move>(action)) match.state.offer.reset();
    return ruling;
}

Ruling vote_can_change(Match& match, const Action& action) {
    const Ruling ruling = play(match, action);
    if (ruling != Refusal::AlreadyAccepted || std::get<Respond>(action).accept) return ruling;
    return enter(match, Position(match.state.position));
}

Ruling pass_in_check(Match& match, const Action& action) {
    const Ruling ruling = play(match, action);
    return ruling == Refusal::PassInCheck ? advance_into(match, match.state.position) : ruling;
}

Ruling no_undo_after_end(Match& match, const Action& action) {
    return ending_of(match.state) ? Refusal::MatchOver : play(match, action);
}

Ruling play_on_after_draw(Match& match, const Action& action) {
    if (const auto* move = std::get_if<Move>(&action); move != nullptr && match.state.draw_agreed) {
        if (const auto after = after_move(match.state.position, *move)) return enter(match, *after);
    }
    return play(match, action);
}

Snapshot frozen_kings_delay_win(const Match& match) {
    Snapshot snapshot = snapshot_of(match);
    if (snapshot.winner && snapshot.position.seating.status.count(Status::Frozen) > 0) {
        snapshot.outcome = Outcome::InProgress;
        snapshot.winner.reset();
    }
    return snapshot;
}

Snapshot stalemate_among_three(const Match& match) {
    Snapshot snapshot = snapshot_of(match);
    const Position& position = match.state.position;
    const Player on_turn = position.seating.turn;
    if (snapshot.outcome == Outcome::InProgress && !has_basic_move(position, on_turn) && !in_check(position, on_turn)) {
        snapshot.outcome = Outcome::DrawStalemate;
    }
    return snapshot;
}

}  // namespace

std::vector<Fault> administration_faults() {
    return {
        fault_in_play<after_each<Move, keep_offer>>("offer-survives-move", "QOFFER-5", "an offer outlives a move"),
        fault_in_play<after_each<Pass, keep_offer>>("offer-survives-pass", "QOFFER-5", "an offer outlives a pass"),
        fault_in_play<after_each<Freeze, keep_offer>>("offer-survives-freeze", "QOFFER-5",
                                                      "an offer outlives a freeze"),
        fault_in_play<rejection_expires_offer>("rejection-expires-offer", "QORDER-1",
                                               "a move that is not applied still removes the offer"),
        fault_in_play<after_each<Respond, majority_draws>>("majority-draws", "QOFFER-4",
                                                           "two acceptances of three agree a draw"),
        fault_in_play<after_each<Freeze, freeze_completes_vote>>("freeze-completes-vote", "QOFFER-5",
                                                                 "freezing the last outstanding voter agrees a draw"),
        fault_in_play<vote_can_change>("vote-can-change", "QOFFER-2", "a player who has accepted may still refuse"),
        fault_in_play<after_each<Respond, refusal_unrecorded>>("refusal-unrecorded", "QUNDO-1",
                                                               "refusing an offer adds no entry to the history"),
        fault_in_play<after_each<Undo, undo_forgets_votes>>("undo-forgets-votes", "QUNDO-2",
                                                            "undo restores an offer without its acceptances"),
        fault_in_play<no_undo_after_end>("no-undo-after-end", "QUNDO-3", "undo is rejected once the match is over"),
        fault_in_play<after_each<Freeze, walkover_clears_pieces>>("walkover-clears-pieces", "QFREEZE-1",
                                                                  "a walkover takes the player's pieces off the board"),
        fault_in_play<after_each<Freeze, freeze_awards_army>>("freeze-awards-army", "QFREEZE-2",
                                                              "a frozen player's armies go to the player on turn"),
        fault_in_play<after_each<Freeze, any_freeze_advances>>("any-freeze-advances", "QFREEZE-4",
                                                               "freezing a player off turn advances the turn"),
        fault_in_play<after_each<Move, frozen_seat_gets_turn>>("frozen-seat-gets-turn", "QTURN-1",
                                                               "the turn skips only eliminated players after a move"),
        fault_in_play<after_each<Move, pass_automatically>>("automatic-pass", "QPASS-1",
                                                            "a player with no move is passed over at once"),
        fault_in_play<pass_in_check>("pass-in-check", "QPASS-1", "a player who is mated on turn may pass"),
        fault_in_play<after_each<Move, repetition_draws>>("repetition-draws", "QEND-2",
                                                          "the third occurrence of a position draws"),
        fault_in_play<play_on_after_draw>("play-on-after-draw", "QORDER-2", "moves still apply after an agreed draw"),
        fault_in_play<play, frozen_kings_delay_win>("frozen-kings-delay-win", "QEND-1",
                                                    "the last active player wins only when no frozen king remains"),
        fault_in_play<play, stalemate_among_three>("stalemate-among-three", "QEND-1",
                                                   "having no move draws, however many players are active"),
    };
}

}  // namespace sanki::quaternity
