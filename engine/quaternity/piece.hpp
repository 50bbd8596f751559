#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/quaternity/player.hpp"
#include "engine/quaternity/square.hpp"

namespace sanki::quaternity {

enum class Kind : std::uint8_t { King, Queen, Rook, Bishop, Knight, Pawn };

/// Clockwise. Every piece but a committed pawn has `None`.
enum class Heading : std::uint8_t { Up, Right, Down, Left, None };

constexpr Words<6> words(Kind /*tag*/) { return {"king", "queen", "rook", "bishop", "knight", "pawn"}; }
constexpr Words<5> words(Heading /*tag*/) { return {"u", "r", "d", "l", "x"}; }

/// The letters of QJSON-2, in the order of `Kind`.
inline constexpr std::string_view kind_letters = "KQRBNP";

/// QPAWN-6
inline constexpr std::array promotions{Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight};

struct Piece {
    Army army = Army::White;
    Kind kind = Kind::King;
    Heading heading = Heading::None;

    friend constexpr bool operator==(Piece, Piece) = default;
};

struct PlacedPiece {
    Piece piece;
    Square square;

    friend constexpr bool operator==(PlacedPiece, PlacedPiece) = default;
};

/// QPAWN-1
constexpr std::array<Heading, 2> headings_of(Army army) {
    constexpr Each<Army, std::array<Heading, 2>> headings{{{{Heading::Up, Heading::Right},
                                                            {Heading::Down, Heading::Right},
                                                            {Heading::Down, Heading::Left},
                                                            {Heading::Up, Heading::Left}}}};
    return headings[army];
}

/// The headings that a pawn has: a committed pawn's is given twice.
constexpr std::array<Heading, 2> headings_of(Piece pawn) {
    return pawn.heading == Heading::None ? headings_of(pawn.army) : std::array{pawn.heading, pawn.heading};
}

/// One step along a heading other than `None`.
constexpr Offset step_along(Heading heading) { return king_steps[static_cast<std::size_t>(heading)]; }

/// The piece strings of QJSON-2.
std::string name(PlacedPiece placed);
std::optional<PlacedPiece> parse_piece(std::string_view text);

}  // namespace sanki::quaternity
