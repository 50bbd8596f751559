#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "engine/position/position.hpp"
#include "engine/position/reason.hpp"

namespace sanki {

struct FeenError {
    Reason reason;
    std::size_t offset;  ///< The byte at which reading stopped, from 0.
};

/// Reads a position, checking its spelling and nothing else (FEEN-1 to FEEN-10).
tl::expected<Position, FeenError> parse_feen(std::string_view text);

/// The one spelling of a position (FEEN-11).
std::string to_feen(const Position& position);

/// One sentence with the cause, the place and the rule.
std::string describe(const FeenError& error);

}  // namespace sanki
