#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/position/seat.hpp"

// The classes of value that tags and contents hold. Texts must be UTF-8.
namespace sanki::nostr {

/// TAG-6
std::optional<std::uint64_t> parse_decimal(std::string_view text);
/// TAG-6
std::optional<std::string> parse_identifier(std::string_view text);

std::optional<Seat> parse_seat_name(std::string_view text);

/// POW-3. Values that no id can meet are all given as 257.
std::optional<int> parse_difficulty(std::string_view text);

std::size_t count_code_points(std::string_view text);

/// TAG-7
bool is_clean_text(std::string_view text);
/// PLY-6
bool is_ply_content(std::string_view text);
/// C3425-7
bool is_status_word(std::string_view text);

}  // namespace sanki::nostr
