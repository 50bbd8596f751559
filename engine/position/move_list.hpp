#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"

namespace sanki {

/// Replaces `moves` with each legal move once, in a fixed order. A reused vector makes this free of allocation.
void list_legal_moves(const Position& position, std::vector<Move>& moves);

std::vector<Move> legal_moves(const Position& position);

/// The legal move list as it is published: spelled, sorted, and with the repeats of ODD-12 (SET-1).
std::vector<std::string> legal_contents(const Position& position);

/// The size of `legal_moves`, without listing them.
std::uint64_t count_legal_moves(const Position& position);

}  // namespace sanki
