#pragma once

#include <optional>

#include "engine/quaternity/movement.hpp"

namespace sanki::quaternity {

struct Attack {
    Square attacker;
    Square king;

    /// False if the move plainly leaves the attack standing, which spares most moves the full test.
    bool may_be_met_by(const Move& move) const {
        if (move.from == king || move.to == attacker) return true;
        const Offset line = attacker - king;
        const Offset block = move.to - king;
        return block.is_line() && block.direction() == line.direction() && block.length() < line.length();
    }
};

/// One attack on an army's king, if it has a king that is attacked (QCHECK-1).
std::optional<Attack> attack_on(const Position& position, Army army);

/// One attack on any king of a player (QCHECK-2).
std::optional<Attack> attack_on(const Position& position, Player player);

inline bool in_check(const Position& position, Player player) { return attack_on(position, player).has_value(); }

/// Whether the position after some basic move of a player, not yet settled, passes the test (QCHECK-3).
template <class Test>
bool any_basic_move(const Position& position, Player player, const Test& test) {
    const std::optional<Attack> attack = attack_on(position, player);
    return any_move(position, player, [&](const Move& move) {
        if (attack && !attack->may_be_met_by(move)) return false;
        Position after = position;
        make_move(after.board, move);
        return !in_check(after, player) && test(after);
    });
}

bool has_basic_move(const Position& position, Player player);

}  // namespace sanki::quaternity
