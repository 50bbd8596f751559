#include "engine/quaternity/settlement.hpp"

#include <algorithm>

#include "engine/quaternity/check.hpp"

namespace sanki::quaternity {

Batch mated_kings(const Position& position) {
    Batch batch;
    for (const Army army : armies) {
        batch[army] = attack_on(position, army) && !has_basic_move(position, position.seating.control[army]);
    }
    return batch;
}

void remove_batch(Position& position, const Batch& batch) {
    Seating& seating = position.seating;
    for (const Army army : armies) {
        if (batch[army]) position.board.clear(*position.board.king_of(army));
    }
    Each<Player, bool> lost_last_king;
    for (const Army army : armies) {
        if (batch[army]) lost_last_king[seating.control[army]] = !position.has_king(seating.control[army]);
    }
    for (const Army army : armies) {
        const Player controller = seating.control[army];
        if (lost_last_king[controller]) seating.status[controller] = Status::Eliminated;
        if (batch[army] || lost_last_king[controller]) seating.control[army] = seating.turn;
    }
}

bool settle(Position& position, std::vector<Batch>* record) {
    const Player mover = position.seating.turn;
    Batch batch = mated_kings(position);
    if (batch == Batch{}) return true;  // The move is basic, and nothing has changed since.
    for (; batch != Batch{}; batch = mated_kings(position)) {
        if (record != nullptr) record->push_back(batch);
        const auto is_own_loss = [&](Army army) { return batch[army] && position.seating.control[army] == mover; };
        if (std::ranges::any_of(armies, is_own_loss)) return false;
        remove_batch(position, batch);
    }
    return !in_check(position, mover);
}

}  // namespace sanki::quaternity
