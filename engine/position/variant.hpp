#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/position/seat.hpp"

namespace sanki {

enum class Variant : std::uint8_t { Chess, Ogi, Xiongqi };

inline constexpr std::array variants{Variant::Chess, Variant::Ogi, Variant::Xiongqi};

/// The variant that each seat plays.
using Pairing = BySeat<Variant>;

/// What tells one variant from another. Strings of letters are upper case.
struct VariantRules {
    std::string_view name;
    char style;
    char royal;
    char foot_soldier;
    std::string_view letters;     ///< Every piece, the royal included.
    std::string_view back_rank;   ///< From file a to file h (INIT-1).
    std::string_view promotions;  ///< PROMO-2, PROMO-3
    std::string_view drops;       ///< DROP-1
};

inline constexpr std::array<VariantRules, 3> variant_rules{{
    {"chess", 'W', 'K', 'P', "BKNPQR", "RNBQKBNR", "QRBN", ""},
    {"ogi", 'J', 'K', 'F', "BFIKNRT", "RNBIKBNR", "T", "FRBNI"},
    {"xiongqi", 'C', 'G', 'S', "BEGNRS", "RNBEGBNR", "RNBE", ""},
}};

constexpr const VariantRules& rules_of(Variant variant) { return variant_rules[static_cast<std::size_t>(variant)]; }
constexpr std::string_view name(Variant variant) { return rules_of(variant).name; }

/// "chess/ogi", first's variant first.
std::string name(Pairing pairing);

std::optional<Variant> parse_variant(std::string_view text);

/// What a variant calls one of its letters (PIECE-2 to PIECE-13).
std::string_view piece_name(Variant variant, char letter);

}  // namespace sanki
