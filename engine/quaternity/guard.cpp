#include "engine/quaternity/guard.hpp"

#include "engine/quaternity/check.hpp"
#include "engine/quaternity/settlement.hpp"

namespace sanki::quaternity {

namespace {

/// Whether the player on turn has a basic move, and each of them fails the test.
template <class Test>
bool has_only_failing_moves(const Position& position, const Test& test) {
    bool has_move = false;
    const bool one_passes = any_basic_move(position, position.seating.turn, [&](Position& after) {
        has_move = true;
        return test(after);
    });
    return has_move && !one_passes;
}

}  // namespace

bool is_vetoed(const Position& after) {
    return after.seating.active_players() >= 2 && in_check(after, after.seating.turn) &&
           has_only_failing_moves(after, [](Position& reply) { return settle(reply); });
}

bool is_stuck(const Position& position) {
    const auto is_playable = [](Position& after) {
        if (!settle(after)) return false;
        after.seating.advance_turn();
        return !is_vetoed(after);
    };
    return position.seating.active_players() >= 2 && has_only_failing_moves(position, is_playable);
}

bool StuckTest::operator()(const Position& position) {
    if (last_asked_ != position) {
        last_asked_ = position;
        last_answer_ = is_stuck(position);
    }
    return last_answer_;
}

}  // namespace sanki::quaternity
