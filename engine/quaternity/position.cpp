#include "engine/quaternity/position.hpp"

#include <algorithm>

namespace sanki::quaternity {

namespace {

constexpr Words<64> opening_pieces{
    "wKa1",  "wQb2",  "wRa4",  "wRd1",  "wBd2",   "wBd3",   "wNb4",   "wNc4",   //
    "wPa5u", "wPb5u", "wPc5u", "wPe1r", "wPe2r",  "wPe3r",  "wPd4x",  "wPe5x",  //
    "rKa12", "rQb11", "rRa9",  "rRd12", "rBb9",   "rBc9",   "rNd10",  "rNd11",  //
    "rPa8d", "rPb8d", "rPc8d", "rPd9x", "rPe10r", "rPe11r", "rPe12r", "rPe8x",  //
    "bKl12", "bQk11", "bRi12", "bRl9",  "bBi10",  "bBi11",  "bNj9",   "bNk9",   //
    "bPj8d", "bPk8d", "bPl8d", "bPh8x", "bPh10l", "bPh11l", "bPh12l", "bPi9x",  //
    "gKl1",  "gQk2",  "gRi1",  "gRl4",  "gBj4",   "gBk4",   "gNi2",   "gNi3",   //
    "gPj5u", "gPk5u", "gPl5u", "gPh1l", "gPh2l",  "gPh3l",  "gPh5x",  "gPi4x",
};

/// What keeps a piece from joining a position; empty if nothing does.
std::string_view objection_to(PlacedPiece placed, const Position& position) {
    const auto [piece, square] = placed;
    const auto [vertical, horizontal] = headings_of(piece.army);
    if (position.board.at(square)) return " shares its square with another piece";
    if (piece.heading != Heading::None && piece.heading != vertical && piece.heading != horizontal) {
        return " has a heading that is not its army's";
    }
    if (piece.kind == Kind::King && position.board.king_of(piece.army)) return " is a second king of its army";
    if (position.seating.status[position.controller(piece)] == Status::Eliminated) {
        return " belongs to an eliminated player";
    }
    return {};
}

}  // namespace

bool Position::has_king(Player player) const {
    return std::ranges::any_of(armies,
                               [&](Army army) { return seating.control[army] == player && board.king_of(army); });
}

const Position& opening_position() {
    static const Position opening = [] {
        Position position;
        for (const std::string_view text : opening_pieces) {
            const PlacedPiece placed = *parse_piece(text);
            position.board.put(placed.square, placed.piece);
        }
        return position;
    }();
    return opening;
}

tl::expected<Position, std::string> arrange(const Setup& setup) {
    const auto refuse = [](std::string_view subject, std::string_view objection) {
        return tl::unexpected(std::string(subject).append(objection));
    };
    Position position{{}, setup.seating};
    for (const PlacedPiece placed : setup.pieces) {
        const std::string_view objection = objection_to(placed, position);
        if (!objection.empty()) return refuse(name(placed), objection);
        position.board.put(placed.square, placed.piece);
    }
    for (const Player player : players) {
        if (setup.seating.status[player] != Status::Eliminated && !position.has_king(player)) {
            return refuse(name(player), " has no king, but is not eliminated");
        }
    }
    if (!setup.seating.is_active(setup.seating.turn)) {
        return refuse(name(setup.seating.turn), " is on turn, but is not active");
    }
    return position;
}

}  // namespace sanki::quaternity
