#pragma once

#include <vector>

#include "engine/quaternity/position.hpp"

namespace sanki::quaternity {

/// The armies whose kings are mated together (QBATCH-1).
using Batch = Each<Army, bool>;

/// Empty if no king is mated (QMATE-1, QMATE-2).
Batch mated_kings(const Position& position);

/// Takes the kings off the board, and gives what they forfeit to the player on turn (QBATCH-2 to QBATCH-4).
void remove_batch(Position& position, const Batch& batch);

/// Settles a basic move that the player on turn has just made, and says whether it is safe (QBATCH-5, QBATCH-6).
/// An unsafe move may be left half settled. The batches are added to `record`, if there is one.
bool settle(Position& position, std::vector<Batch>* record = nullptr);

}  // namespace sanki::quaternity
