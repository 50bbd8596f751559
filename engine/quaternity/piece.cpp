#include "engine/quaternity/piece.hpp"

namespace sanki::quaternity {

namespace {

constexpr std::string_view army_letters = "wrbg";

}  // namespace

std::string name(PlacedPiece placed) {
    const auto [army, kind, heading] = placed.piece;
    std::string text{army_letters[static_cast<std::size_t>(army)], kind_letters[static_cast<std::size_t>(kind)]};
    text += name(placed.square);
    if (kind == Kind::Pawn) text += name(heading);
    return text;
}

std::optional<PlacedPiece> parse_piece(std::string_view text) {
    if (text.size() < 4) return std::nullopt;
    const std::size_t army = army_letters.find(text[0]);
    const std::size_t kind = kind_letters.find(text[1]);
    if (army == std::string_view::npos || kind == std::string_view::npos) return std::nullopt;

    Piece piece{armies[army], static_cast<Kind>(kind)};
    if (piece.kind == Kind::Pawn) {
        const auto heading = parse<Heading>(text.substr(text.size() - 1));
        if (!heading) return std::nullopt;
        piece.heading = *heading;
        text.remove_suffix(1);
    }
    const auto square = parse_square(text.substr(2));
    if (!square) return std::nullopt;
    return PlacedPiece{piece, *square};
}

}  // namespace sanki::quaternity
