#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "engine/position/refusal.hpp"
#include "engine/position/square.hpp"
#include "engine/position/variant.hpp"

namespace sanki {

/// The third element of a move, in the byte order of its spelling. `Unknown` is any other well-formed name.
enum class Actor : std::uint8_t { Bear, Bishop, Chariot, Empress, Fu, Knight, Princess, Queen, Rook, Unknown, Null };

/// A content that parses (MOVE-1 to MOVE-3). A drop has no `from`.
struct Move {
    std::optional<Square> from;
    Square to{};
    Actor actor = Actor::Null;

    friend bool operator==(const Move&, const Move&) = default;
};

inline constexpr std::size_t max_content_bytes = 256;

tl::expected<Move, Refusal> parse_move(std::string_view content);

/// The canonical spelling (MOVE-4). An unknown actor is spelled "unknown".
std::string to_content(Move move);

/// The actor that names a variant's letter; `Null` for a piece that is never named.
Actor actor_for(Variant variant, char letter);

}  // namespace sanki
