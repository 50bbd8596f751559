#include "properties/quaternity/step_laws.hpp"

#include <algorithm>

#include "engine/quaternity/guard.hpp"

namespace sanki::quaternity {

namespace {

Finding unless(bool holds, std::string_view detail) {
    if (holds) return std::nullopt;
    return Violation{std::string(detail)};
}

Finding refusal_changes_nothing(const Transition& seen) {
    return unless(seen.applied() || seen.after == seen.before, "an action that was not applied changed the match");
}

Finding offer_expires(const Transition& seen) {
    if (!seen.applied() || !is<Move, Pass, Freeze>(seen.action)) return std::nullopt;
    return unless(!seen.after.offer, "an offer outlived a move, a pass or a freeze");
}

bool is_last_acceptance(const Transition& seen) {
    const auto* response = std::get_if<Respond>(&seen.action);
    if (response == nullptr || !response->accept || !seen.applied() || !seen.before.offer) return false;
    const Offer& offer = *seen.before.offer;
    return std::ranges::all_of(players, [&](Player player) {
        return !seen.before.position.seating.is_active(player) || player == offer.proposer ||
               player == response->player || offer.accepted[player];
    });
}

Finding draw_is_unanimous(const Transition& seen) {
    if (seen.before.outcome == Outcome::DrawAgreed) return std::nullopt;
    const bool is_drawn = seen.after.outcome == Outcome::DrawAgreed;
    return unless(is_drawn == is_last_acceptance(seen), is_drawn ? "a draw was agreed without every voter's acceptance"
                                                                 : "every voter accepted, but no draw was agreed");
}

Finding freeze_moves_nothing(const Transition& seen) {
    const auto* freeze = std::get_if<Freeze>(&seen.action);
    if (freeze == nullptr || !seen.applied()) return std::nullopt;
    Setup expected = seen.before.position;
    expected.seating.status[freeze->player] = Status::Frozen;
    expected.seating.turn = seen.after.position.seating.turn;
    return unless(seen.after.position == expected, "a freeze did something other than make one player frozen");
}

Finding off_turn_freeze_keeps_turn(const Transition& seen) {
    const auto* freeze = std::get_if<Freeze>(&seen.action);
    const Player on_turn = seen.before.position.seating.turn;
    if (freeze == nullptr || freeze->player == on_turn) return std::nullopt;
    if (seen.result == Result::Unresolved && seen.before.outcome != Outcome::Unresolved) {
        return Violation{"the freeze of a player who was not on turn was vetoed"};
    }
    return unless(seen.after.position.seating.turn == on_turn, "the freeze of another player moved the turn");
}

Finding turn_is_active(const Transition& seen) {
    const Seating& seating = seen.after.position.seating;
    return unless(seating.is_active(seating.turn), "the player on turn is not active");
}

Finding lone_player_wins(const Transition& seen) {
    const Snapshot& end = seen.after;
    if (end.position.seating.active_players() != 1) {
        return unless(end.outcome != Outcome::Win && !end.winner, "there is a winner, but not a lone active player");
    }
    return unless(end.outcome == Outcome::Win && end.winner && end.position.seating.is_active(*end.winner),
                  "the one active player is not the winner");
}

Finding end_is_final(const Transition& seen) {
    if (!is_over(seen.before.outcome)) return std::nullopt;
    if (is<Undo>(seen.action)) return unless(seen.applied() == (seen.before.history > 0), "the end cannot be undone");
    return unless(seen.result == Result::Rejected, "an action other than undo was not rejected after the end");
}

/// Whether the guard applies is worked out from the position that the implementation itself gives.
Finding unresolved_decides_nothing(const Transition& seen) {
    if (const auto end = arrange(seen.after.position); end && is_stuck(*end)) {
        if (seen.after.outcome != Outcome::Unresolved) return Violation{"a stuck position has another outcome"};
    }
    const auto start = arrange(seen.before.position);
    if (!start || is_over(seen.before.outcome)) return std::nullopt;
    Match match{{*start, seen.before.offer}};
    if (result_of(play(match, seen.action)) != Result::Unresolved) return std::nullopt;
    return unless(seen.result == Result::Unresolved && seen.after == seen.before,
                  "an action that the guard leaves unresolved was decided");
}

Finding spoils_go_to_mover(const Transition& seen) {
    if (!is<Move>(seen.action)) return std::nullopt;
    const Seating& before = seen.before.position.seating;
    const Seating& after = seen.after.position.seating;
    for (const Army army : armies) {
        const Player controller = before.control[army];
        const auto has_king = [&](const Setup& setup) {
            return std::ranges::count(setup.pieces, Piece{army, Kind::King}, &PlacedPiece::piece) > 0;
        };
        const bool is_forfeit = has_king(seen.before.position) != has_king(seen.after.position) ||
                                before.status[controller] != after.status[controller];
        if (after.control[army] != (is_forfeit ? before.turn : controller)) {
            return Violation{is_forfeit ? "a forfeited army did not go to the mover" : "an army changed hands unmated"};
        }
    }
    return std::nullopt;
}

bool is_applied_freeze(const Step& step) { return step.applied() && is<Freeze>(step.action); }

constexpr auto all_step_laws = std::to_array<StepLaw>({
    {"refusal-changes-nothing", "A rejected or unresolved action changes nothing.", "QORDER-1", refusal_changes_nothing,
     [](const Step& step) {
         return !step.applied() && (step.before.offer || step.refusal == Refusal::Unsafe ||
                                    step.refusal == Refusal::Vetoed || step.refusal == Refusal::LeavesCheck);
     }},
    {"offer-expires", "An offer expires on any move, pass or freeze.", "QOFFER-5", offer_expires,
     [](const Step& step) { return step.applied() && step.before.offer && is<Move, Pass, Freeze>(step.action); }},
    {"draw-is-unanimous", "A draw is agreed exactly when the last voter accepts.", "QOFFER-4 QOFFER-5",
     draw_is_unanimous,
     [](const Step& step) { return step.applied() && step.before.offer && is<Respond, Freeze>(step.action); }},
    {"freeze-moves-nothing", "A freeze moves no piece and awards no army.", "QFREEZE-2 QFREEZE-1", freeze_moves_nothing,
     is_applied_freeze},
    {"off-turn-freeze-keeps-turn", "Freezing a player who is not on turn keeps the turn, and is never vetoed.",
     "QFREEZE-4", off_turn_freeze_keeps_turn,
     [](const Step& step) {
         return is_applied_freeze(step) && step.after.position.seating.turn == step.before.position.seating.turn;
     }},
    {"turn-is-active", "The turn is always with an active player.", "QTURN-1", turn_is_active,
     [](const Step& step) {
         const Seating& seating = step.after.position.seating;
         return step.applied() && is<Move, Pass, Freeze>(step.action) && seating.active_players() < 4;
     }},
    {"lone-player-wins", "A lone active player wins, and nobody else does.", "QEND-1", lone_player_wins,
     [](const Step& step) { return step.applied() && step.after.position.seating.active_players() <= 2; }},
    {"end-is-final", "Once the match is over, undo applies and nothing else does.", "QEND-2 QUNDO-3", end_is_final,
     [](const Step& step) { return ending_of(step.before).has_value(); }},
    {"unresolved-decides-nothing", "What the guard leaves unresolved is never reported as a mate, a pass or a draw.",
     "QGUARD-2 QGUARD-3 QGUARD-4", unresolved_decides_nothing,
     [](const Step& step) { return result_of(step.refusal) == Result::Unresolved; }},
    {"spoils-go-to-mover",
     "An army changes hands exactly when its king or its controller falls, and goes to the mover.",
     "QBATCH-4 QBATCH-2 QBATCH-3", spoils_go_to_mover, [](const Step& step) { return !step.batches.empty(); }},
});

}  // namespace

std::span<const StepLaw> step_laws() { return all_step_laws; }

}  // namespace sanki::quaternity
