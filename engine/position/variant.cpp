#include "engine/position/variant.hpp"

namespace sanki {

std::string name(Pairing pairing) {
    return std::string(name(pairing[Seat::First])).append("/").append(name(pairing[Seat::Second]));
}

std::optional<Variant> parse_variant(std::string_view text) {
    for (const Variant variant : variants) {
        if (name(variant) == text) return variant;
    }
    return std::nullopt;
}

std::string_view piece_name(Variant variant, char letter) {
    switch (letter) {
        case 'K': return "king";
        case 'G': return "general";
        case 'Q': return "queen";
        case 'R': return variant == Variant::Xiongqi ? "chariot" : "rook";
        case 'B': return variant == Variant::Xiongqi ? "bear" : "bishop";
        case 'N': return "knight";
        case 'I': return "princess";
        case 'E': return "empress";
        case 'T': return "tokin";
        case 'P': return "pawn";
        case 'F': return "fu";
        case 'S': return "soldier";
        default: return "piece";
    }
}

}  // namespace sanki
