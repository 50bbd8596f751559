#include "engine/quaternity/check.hpp"

namespace sanki::quaternity {

std::optional<Attack> attack_on(const Position& position, Army army) {
    const Board& board = position.board;
    if (!board.king_of(army)) return std::nullopt;
    const Square king = *board.king_of(army);

    const auto attacks_from = [&](Square square) {
        if (!square.on_board() || !board.at(square)) return false;
        const Player controller = position.controller(*board.at(square));
        return controller != position.seating.control[army] && position.seating.is_active(controller) &&
               reaches(*board.at(square), king - square);
    };
    for (const Offset step : king_steps) {
        Square square = king + step;
        while (square.on_board() && !board.at(square)) square = square + step;
        if (attacks_from(square)) return Attack{square, king};
    }
    for (const Offset leap : knight_leaps) {
        if (attacks_from(king + leap)) return Attack{king + leap, king};
    }
    return std::nullopt;
}

std::optional<Attack> attack_on(const Position& position, Player player) {
    for (const Army army : armies) {
        if (position.seating.control[army] != player) continue;
        if (const auto attack = attack_on(position, army)) return attack;
    }
    return std::nullopt;
}

bool has_basic_move(const Position& position, Player player) {
    return any_basic_move(position, player, [](const Position& /*after*/) { return true; });
}

}  // namespace sanki::quaternity
