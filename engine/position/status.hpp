#pragma once

#include <cstdint>
#include <string_view>

#include "engine/position/position.hpp"

namespace sanki {

enum class PositionStatus : std::uint8_t { NoMove, Checkmate, Stalemate, Insufficient, Ongoing };

std::string_view name(PositionStatus status);

/// The first status of TERM-2 to TERM-6 that holds.
PositionStatus classify(const Position& position);

/// DEAD-1 to DEAD-4
bool is_dead(const Position& position);

}  // namespace sanki
