#include <algorithm>

#include "engine/quaternity/check.hpp"
#include "engine/quaternity/settlement.hpp"
#include "properties/quaternity/faults/faults.hpp"
#include "properties/quaternity/faults/wrapping.hpp"

namespace sanki::quaternity {

namespace {

/// Settles a position, and says whether the move is safe.
using Settle = bool (*)(Position&);

template <Settle Settlement>
Ruling settled_by(Match& match, const Action& action) {
    std::optional<Position> moved = after_basic_move(match, action);
    if (!moved) return play(match, action);
    return Settlement(*moved) ? advance_into(match, *moved) : Refusal::Unsafe;
}

bool holds_mover(const Position& position, const Batch& batch) {
    return std::ranges::any_of(
        armies, [&](Army army) { return batch[army] && position.seating.control[army] == position.seating.turn; });
}

/// Settlement, with other ways to find a batch and to remove it.
template <Batch (*Find)(const Position&), void (*Remove)(Position&, const Batch&) = remove_batch>
bool in_batches(Position& position) {
    for (Batch batch = Find(position); batch != Batch{}; batch = Find(position)) {
        if (holds_mover(position, batch)) return false;
        Remove(position, batch);
    }
    return !in_check(position, position.seating.turn);
}

bool without_cascade(Position& position) {
    remove_batch(position, mated_kings(position));
    return !in_check(position, position.seating.turn);
}

bool exposure_allowed(Position& position) { return settle(position) || mated_kings(position) == Batch{}; }

bool exposure_never_passes(Position& position) { return without_cascade(position) && settle(position); }

Batch first_mated_king(const Position& position) {
    Batch batch = mated_kings(position);
    const auto first = std::ranges::find(batch.values, true);
    if (first != batch.values.end()) std::fill(first + 1, batch.values.end(), false);
    return batch;
}

Batch next_players_kings(const Position& position) {
    Seating next = position.seating;
    next.advance_turn();
    Batch batch = mated_kings(position);
    for (const Army army : armies) {
        const Player controller = next.control[army];
        if (next.is_active(controller) && controller != next.turn && controller != position.seating.turn)
            batch[army] = false;
    }
    return batch;
}

template <bool WhenAttacked>
Batch frozen_kings_unjudged(const Position& position) {
    Batch batch = mated_kings(position);
    for (const Army army : armies) {
        if (position.seating.is_active(position.seating.control[army])) continue;
        batch[army] = WhenAttacked && attack_on(position, army);
    }
    return batch;
}

Batch all_kings_of_the_mated(const Position& position) {
    const Batch mated = mated_kings(position);
    Batch batch;
    for (const Army army : armies) {
        batch[army] = position.board.king_of(army) && std::ranges::any_of(armies, [&](Army other) {
                          return mated[other] && position.seating.control[other] == position.seating.control[army];
                      });
    }
    return batch;
}

void award_to_checker(Position& position, const Batch& batch) {
    const Position before = position;
    remove_batch(position, batch);
    for (const Army army : armies) {
        if (!batch[army]) continue;
        const Player checker = before.controller(*before.board.at(attack_on(before, army)->attacker));
        if (position.seating.is_active(checker)) position.seating.control[army] = checker;
    }
}

void keep_kingless_armies(Position& position, const Batch& batch) {
    const Seating before = position.seating;
    remove_batch(position, batch);
    for (const Army army : armies) {
        if (!batch[army]) position.seating.control[army] = before.control[army];
    }
}

Ruling freeze_settles(Match& match, const Action& action) {
    const Ruling ruling = play(match, action);
    Position settled = match.state.position;
    if (!ruling && is<Freeze>(action) && settle(settled)) match.state.position = settled;
    return ruling;
}

}  // namespace

std::vector<Fault> settlement_faults() {
    return {
        fault_in_play<settled_by<without_cascade>>("no-cascade", "QBATCH-5", "settlement stops after the first batch"),
        fault_in_play<settled_by<in_batches<first_mated_king>>>("one-king-at-a-time", "QBATCH-1",
                                                                "mated kings leave one at a time, not as a batch"),
        fault_in_play<settled_by<in_batches<next_players_kings>>>("mate-waits-for-turn", "QMATE-1",
                                                                  "an active player is mated only when next on turn"),
        fault_in_play<settled_by<in_batches<frozen_kings_unjudged<false>>>>("frozen-king-immortal", "QMATE-2",
                                                                            "a frozen player is never mated"),
        fault_in_play<settled_by<in_batches<frozen_kings_unjudged<true>>>>("frozen-king-defenceless", "QMATE-2",
                                                                           "any check mates a frozen player"),
        fault_in_play<settled_by<in_batches<all_kings_of_the_mated>>>("one-mate-eliminates", "QBATCH-2",
                                                                      "a player who loses one king loses them all"),
        fault_in_play<settled_by<in_batches<mated_kings, award_to_checker>>>(
            "spoils-to-checker", "QBATCH-4", "a mated army goes to the player who gives check, not to the mover"),
        fault_in_play<settled_by<in_batches<mated_kings, keep_kingless_armies>>>(
            "kingless-army-stays", "QBATCH-3", "an eliminated player keeps the armies that had no king"),
        fault_in_play<settled_by<exposure_allowed>>("exposure-allowed", "QBATCH-6",
                                                    "settlement may leave the mover in check"),
        fault_in_play<settled_by<exposure_never_passes>>(
            "exposure-never-passes", "QBATCH-6", "a check on the mover between two batches makes the move unsafe"),
        fault_in_play<freeze_settles>("freeze-settles", "QFREEZE-2", "a freeze is followed by settlement"),
    };
}

}  // namespace sanki::quaternity
