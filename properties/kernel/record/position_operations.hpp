#pragma once

#include <functional>
#include <string_view>

#include "properties/kernel/record/board.hpp"

namespace sanki::record {

/// Compares a FEEN with the right position, part by part, and says whether it is right.
bool check_position(Record& record, const Position& right, Given feen, const Effect& effect,
                    const std::function<Grounds(Square)>& grounds_of_marker);

}  // namespace sanki::record
