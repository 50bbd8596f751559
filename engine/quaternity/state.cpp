#include "engine/quaternity/state.hpp"

#include "engine/quaternity/check.hpp"
#include "engine/quaternity/guard.hpp"

namespace sanki::quaternity {

std::optional<Outcome> ending_of(const State& state) {
    const Position& position = state.position;
    const Player on_turn = position.seating.turn;
    if (position.seating.active_players() == 1) return Outcome::Win;
    if (state.draw_agreed) return Outcome::DrawAgreed;
    // QEND-1 looks for a stuck position first, but that has a basic move and a stalemate has none.
    if (position.seating.active_players() == 2 && !has_basic_move(position, on_turn) && !in_check(position, on_turn)) {
        return Outcome::DrawStalemate;
    }
    return std::nullopt;
}

Outcome outcome_of(const State& state) {
    if (const auto ending = ending_of(state)) return *ending;
    return is_stuck(state.position) ? Outcome::Unresolved : Outcome::InProgress;
}

}  // namespace sanki::quaternity
