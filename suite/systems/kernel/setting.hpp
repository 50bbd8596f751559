#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/position/position.hpp"

namespace sanki {

/// The position that a valid request asks about, or that its session starts from.
std::optional<Position> position_in(std::string_view request);

/// The settings that a request has, among those in which every feature should be seen: for a position its pairing with
/// the side to move, and for a session its pairing, and its timing mode with the seat that plays last.
std::vector<std::string> kernel_settings(std::string_view request);

}  // namespace sanki
