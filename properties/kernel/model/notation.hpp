#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "properties/kernel/model/position.hpp"

namespace sanki::model {

/// FEEN-9
inline constexpr std::size_t most_pieces = 64;

/// The pieces on the board and in both hands.
std::size_t count_pieces(const Position& position);

/// FEEN-1 to FEEN-10
std::optional<Position> read_feen(std::string_view text);
/// FEEN-11
std::string write_feen(const Position& position);

/// MOVE-1 to MOVE-3
std::optional<Move> read_content(std::string_view text);
/// MOVE-4
std::string write_content(const Move& move);

/// Removes `wanted` from the front of `text`, if it is there.
constexpr bool skip(std::string_view& text, std::string_view wanted) {
    if (!text.starts_with(wanted)) return false;
    text.remove_prefix(wanted.size());
    return true;
}

}  // namespace sanki::model
