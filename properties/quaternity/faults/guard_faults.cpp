#include "engine/quaternity/check.hpp"
#include "engine/quaternity/guard.hpp"
#include "engine/quaternity/settlement.hpp"
#include "properties/quaternity/faults/faults.hpp"
#include "properties/quaternity/faults/wrapping.hpp"

namespace sanki::quaternity {

namespace {

/// The position to which a vetoed action would have led.
Position beyond_veto(const Match& match, const Action& action) {
    Position position = after_basic_move(match, action).value_or(match.state.position);
    if (is<Move>(action)) settle(position);
    if (is<Freeze>(action)) position.seating.status[position.seating.turn] = Status::Frozen;
    position.seating.advance_turn();
    return position;
}

template <class Type>
Ruling never_vetoed(Match& match, const Action& action) {
    const Ruling ruling = play(match, action);
    return ruling == Refusal::Vetoed && is<Type>(action) ? enter(match, beyond_veto(match, action)) : ruling;
}

Ruling veto_rejects(Match& match, const Action& action) {
    const Ruling ruling = play(match, action);
    return ruling == Refusal::Vetoed ? Refusal::Unsafe : ruling;
}

Ruling trapped_is_mated(Match& match, const Action& action) {
    const Ruling ruling = play(match, action);
    if (ruling != Refusal::Vetoed || !is<Move>(action)) return ruling;
    Position position = beyond_veto(match, action);
    Batch batch;
    for (const Army army : armies) {
        batch[army] = position.seating.control[army] == position.seating.turn && attack_on(position, army);
    }
    position.seating.turn = match.state.position.seating.turn;
    remove_batch(position, batch);
    position.seating.advance_turn();
    return enter(match, position);
}

template <class Type>
Ruling vetoed_when_stuck(Match& match, const Action& action) {
    const Ruling ruling = play(match, action);
    if (ruling || !is<Type>(action) || !is_stuck(match.state.position)) return ruling;
    play(match, Undo{});
    return Refusal::Vetoed;
}

Ruling stuck_player_passes(Match& match, const Action& action) {
    const Ruling ruling = play(match, action);
    return ruling == Refusal::Stuck && is<Pass>(action) ? advance_into(match, match.state.position) : ruling;
}

Ruling stuck_hides_bad_moves(Match& match, const Action& action) {
    return is<Move>(action) && is_stuck(match.state.position) ? Refusal::Stuck : play(match, action);
}

Snapshot stuck_as_stalemate(const Match& match) {
    Snapshot snapshot = snapshot_of(match);
    if (snapshot.outcome == Outcome::Unresolved) snapshot.outcome = Outcome::DrawStalemate;
    return snapshot;
}

}  // namespace

std::vector<Fault> guard_faults() {
    return {
        fault_in_play<never_vetoed<Move>>("move-never-vetoed", "QGUARD-2", "a move may trap the next player"),
        fault_in_play<never_vetoed<Pass>>("pass-never-vetoed", "QGUARD-2",
                                          "a pass may give the turn to a trapped player"),
        fault_in_play<never_vetoed<Freeze>>("freeze-never-vetoed", "QFREEZE-3",
                                            "a freeze may give the turn to a trapped player"),
        fault_in_play<veto_rejects>("veto-rejects", "QORDER-2", "a vetoed action is rejected, not unresolved"),
        fault_in_play<trapped_is_mated>("trapped-is-mated", "QGUARD-1", "a trapped player is mated"),
        fault_in_play<vetoed_when_stuck<Move>>("stuck-vetoes-move", "QGUARD-4",
                                               "any move that leads to a stuck position is vetoed"),
        fault_in_play<vetoed_when_stuck<Freeze>>("stuck-vetoes-freeze", "QGUARD-4",
                                                 "any freeze that leads to a stuck position is vetoed"),
        fault_in_play<stuck_player_passes>("stuck-player-passes", "QORDER-3", "a player who is stuck may pass"),
        fault_in_play<stuck_hides_bad_moves>("stuck-hides-bad-moves", "QORDER-2",
                                             "in a stuck position even an impossible move is unresolved"),
        fault_in_play<play, stuck_as_stalemate>("stuck-is-stalemate", "QEND-1", "a stuck position is called a draw"),
    };
}

}  // namespace sanki::quaternity
