#include "engine/quaternity/match.hpp"

#include <type_traits>

#include "engine/quaternity/check.hpp"
#include "engine/quaternity/guard.hpp"
#include "engine/quaternity/settlement.hpp"

namespace sanki::quaternity {

namespace {

using NextState = tl::expected<State, Refusal>;

/// QTURN-1, QGUARD-2
tl::expected<Position, Refusal> with_turn_advanced(Position position) {
    position.seating.advance_turn();
    if (is_vetoed(position)) return tl::unexpected(Refusal::Vetoed);
    return position;
}

/// QOFFER-5
State without_offer(const Position& position) { return {position}; }

NextState next_state(const State& state, const Move& move) {
    return after_move(state.position, move).map(without_offer);
}

/// QPASS-1. With fewer than three active players, a pass that gets past these tests is a stalemate already.
NextState next_state(const State& state, Pass /*pass*/) {
    const Position& position = state.position;
    if (has_basic_move(position, position.seating.turn)) return tl::unexpected(Refusal::PassWithMove);
    if (in_check(position, position.seating.turn)) return tl::unexpected(Refusal::PassInCheck);
    return with_turn_advanced(position).map(without_offer);
}

/// QOFFER-1
NextState next_state(const State& state, ProposeDraw /*proposal*/) {
    if (state.offer) return tl::unexpected(Refusal::OfferPending);
    return State{state.position, Offer{state.position.seating.turn}};
}

/// QOFFER-2 to QOFFER-4, QOFFER-6
NextState next_state(const State& state, Respond response) {
    if (!state.offer) return tl::unexpected(Refusal::NoOffer);
    const Seating& seating = state.position.seating;
    Offer offer = *state.offer;
    if (!seating.is_active(response.player) || response.player == offer.proposer) {
        return tl::unexpected(Refusal::NotAVoter);
    }
    if (offer.accepted[response.player]) return tl::unexpected(Refusal::AlreadyAccepted);
    if (!response.accept) return without_offer(state.position);

    offer.accepted[response.player] = true;
    if (offer.accepted.count(true) < seating.active_players() - 1) return State{state.position, offer};
    return State{.position = state.position, .draw_agreed = true};
}

/// QFREEZE-1 to QFREEZE-4
NextState next_state(const State& state, Freeze freeze) {
    Position position = state.position;
    if (!position.seating.is_active(freeze.player)) return tl::unexpected(Refusal::NotActive);
    position.seating.status[freeze.player] = Status::Frozen;
    if (freeze.player != position.seating.turn) return without_offer(position);
    return with_turn_advanced(position).map(without_offer);
}

/// QORDER-2 to QORDER-6
template <class Recorded>
std::optional<Refusal> perform(Match& match, const Recorded& action) {
    if (ending_of(match.state)) return Refusal::MatchOver;
    // A move is judged on its own merits even in a stuck position, where none of them can succeed.
    if (!std::is_same_v<Recorded, Move> && match.is_stuck(match.state.position)) return Refusal::Stuck;
    const NextState next = next_state(match.state, action);
    if (!next) return next.error();
    match.history.push_back(match.state);
    match.state = *next;
    return std::nullopt;
}

/// QUNDO-2, QUNDO-3
std::optional<Refusal> perform(Match& match, Undo /*undo*/) {
    if (match.history.empty()) return Refusal::NothingToUndo;
    match.state = match.history.back();
    match.history.pop_back();
    return std::nullopt;
}

}  // namespace

tl::expected<Position, Refusal> after_move(const Position& position, const Move& move) {
    if (const auto refusal = movement_refusal(position, move)) return tl::unexpected(*refusal);
    Position after = position;
    make_move(after.board, move);
    if (in_check(after, after.seating.turn)) return tl::unexpected(Refusal::LeavesCheck);
    if (!settle(after)) return tl::unexpected(Refusal::Unsafe);
    return with_turn_advanced(after);
}

std::optional<Refusal> play(Match& match, const Action& action) {
    return std::visit([&](const auto& chosen) { return perform(match, chosen); }, action);
}

}  // namespace sanki::quaternity
