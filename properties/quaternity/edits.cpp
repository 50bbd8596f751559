#include "properties/quaternity/edits.hpp"

#include "engine/quaternity/check.hpp"

namespace sanki::quaternity {

namespace {

using Values = decltype(Choice::values);

constexpr std::array placeable_kinds{Kind::Rook, Kind::Knight, Kind::Bishop, Kind::Queen, Kind::Pawn, Kind::Pawn};
constexpr int far_edge = board_size - 1;

Offset scaled(Offset step, int times) { return {step.files * times, step.ranks * times}; }

Piece chosen_piece(Army army, Kind kind, std::uint8_t heading) {
    if (kind != Kind::Pawn) return {army, kind};
    const auto [vertical, horizontal] = headings_of(army);
    return {army, kind, option(std::array{Heading::None, vertical, Heading::None, horizontal}, heading)};
}

/// The first army from a given one whose controller passes the test.
template <class Test>
std::optional<Army> army_where(const Position& position, std::size_t first, const Test& test) {
    for (std::size_t tried = 0; tried < armies.size(); ++tried) {
        const Army army = option(armies, first + tried);
        if (test(position.seating.control[army])) return army;
    }
    return std::nullopt;
}

std::optional<Army> army_on_turn(const Position& position, std::size_t first) {
    return army_where(position, first, [&](Player player) { return player == position.seating.turn; });
}

std::optional<Army> army_against(const Position& position, Army victim, std::size_t first) {
    return army_where(position, first, [&](Player player) {
        return player != position.seating.control[victim] && position.seating.is_active(player);
    });
}

bool is_free(const Position& position, Square square) { return square.on_board() && !position.board.at(square); }

bool put_if_free(Position& position, Square square, Piece piece) {
    if (!is_free(position, square)) return false;
    position.board.put(square, piece);
    return true;
}

void move_king(Position& position, Army army, Square to) {
    const std::optional<Square> king = position.board.king_of(army);
    if (king && is_free(position, to)) make_move(position.board, {*king, to});
}

void place_piece(Position& position, const Values& values) {
    const Square neighbour = option(position.board.pieces(), values[3]).square;
    const Square square = values[4] % 4 == 3 ? Square{values[5] % board_size, values[6] % board_size}
                                             : neighbour + Offset{(values[5] % 7) - 3, (values[6] % 7) - 3};
    put_if_free(position, square,
                chosen_piece(option(armies, values[0]), option(placeable_kinds, values[1]), values[2]));
}

void place_pawn(Position& position, const Values& values) {
    const Army army = *army_on_turn(position, values[0]);
    const auto [vertical, horizontal] = headings_of(army);
    constexpr std::array steps_to_edge{5, 1, 0, 1, 0, 2, 10, 7};
    const int to_side = option(steps_to_edge, values[2]);
    const int to_end = option(steps_to_edge, values[3]);
    const Square square{horizontal == Heading::Right ? far_edge - to_side : to_side,
                        vertical == Heading::Up ? far_edge - to_end : to_end};
    if (!put_if_free(position, square, chosen_piece(army, Kind::Pawn, values[1]))) return;
    for (std::size_t side = 0; side < king_steps.size(); ++side) {
        const bool is_wanted = ((king_steps[side].is_diagonal() ? values[4] : values[4] & values[5]) >> side & 1) != 0;
        const Piece other = chosen_piece(option(armies, values[6] + side), Kind::Pawn, values[5]);
        if (is_wanted) put_if_free(position, square + king_steps[side], other);
    }
}

void remove_piece(Position& position, const Values& values) {
    const PlacedPiece placed = option(position.board.pieces(), values[0]);
    if (placed.piece.kind != Kind::King) position.board.clear(placed.square);
}

void relocate_king(Position& position, const Values& values) {
    const int along = values[2] % board_size;
    const int edge = values[3] % 2 * far_edge;
    const Square beside =
        option(position.board.pieces(), values[4]).square + scaled(option(king_steps, values[5]), 1 + (values[6] % 2));
    const std::array<Square, 5> places{{{along, edge}, {edge, along}, beside, beside, {along, values[3] % board_size}}};
    move_king(position, option(armies, values[0]), option(places, values[1]));
}

/// Adds a piece that attacks a flight of the king, but neither the king nor from beside it, if there is room.
void cover_flight(Position& position, Square king, Square flight, Piece guard, std::size_t first) {
    for (std::size_t tried = 0; tried < king_steps.size(); ++tried) {
        const Offset step = option(guard.kind == Kind::Knight ? knight_leaps : king_steps, first + tried);
        const Square post = flight + scaled(step, guard.kind == Kind::Knight ? 1 : 2);
        const bool fits = reaches(guard, flight - post) && !reaches(guard, king - post) && (king - post).length() > 1;
        if (fits && put_if_free(position, post, guard)) return;
    }
}

void cage_king(Position& position, const Values& values) {
    const Army army = option(armies, values[0]);
    const std::optional<Square> king = position.board.king_of(army);
    const std::optional<Army> jailer = army_against(position, army, values[1]);
    if (!king || !jailer) return;
    for (std::size_t side = 0; side < king_steps.size(); ++side) {
        const Square flight = *king + king_steps[side];
        if (!is_free(position, flight)) continue;
        Position fled = position;
        make_move(fled.board, {*king, flight});
        if (attack_on(fled, army)) continue;
        cover_flight(position, *king, flight, {*jailer, option(promotions, values[2] + side)}, values[3]);
    }
}

void place_threat(Position& position, const Values& values) {
    const std::optional<Army> victim = army_where(position, values[0], [&](Player player) {
        return player != position.seating.turn && position.seating.status[player] != Status::Eliminated;
    });
    if (!victim || !position.board.king_of(*victim)) return;
    const Square king = *position.board.king_of(*victim);
    for (std::size_t tried = 0; tried < knight_leaps.size(); ++tried) {
        const Square post = king + option(knight_leaps, values[2] + tried);
        const Square from = post + option(knight_leaps, values[3] + tried);
        if (is_free(position, post) &&
            put_if_free(position, from, {*army_on_turn(position, values[1]), Kind::Knight})) {
            return;
        }
    }
}

void place_shield(Position& position, const Values& values) {
    const Army sheltered = option(armies, values[0]);
    const Army shield = option(armies, values[0] + 1 + (values[1] % 3));
    const std::optional<Square> king = position.board.king_of(sheltered);
    const std::optional<Army> besieger = army_against(position, sheltered, values[2]);
    if (!king || !besieger) return;
    const int gap = 2 + (values[4] % 4);
    for (std::size_t tried = 0; tried < king_steps.size(); ++tried) {
        const Offset step = option(king_steps, values[3] + tried);
        const Piece slider{*besieger, step.is_straight() ? Kind::Rook : Kind::Bishop};
        if (!put_if_free(position, *king + scaled(step, gap + 3), slider)) continue;
        move_king(position, shield, *king + scaled(step, gap));
        return;
    }
}

/// An eliminated player's armies go to an heir, with their kings or without.
void change_status(Position& position, const Values& values) {
    Seating& seating = position.seating;
    const Player player = option(players, values[0]);
    const Status status = option(std::array{Status::Frozen, Status::Eliminated}, values[1]);
    seating.status[player] = status;
    if (player == seating.turn) seating.advance_turn();
    if (status != Status::Eliminated) return;
    const Player heir = values[2] % 2 == 0 ? seating.turn : seat_after(player, 1 + (values[2] % 3));
    for (const Army army : armies) {
        if (seating.control[army] != player) continue;
        seating.control[army] = heir;
        if (const auto king = position.board.king_of(army); king && values[3] % 2 == 0) position.board.clear(*king);
    }
}

void swap_controllers(Position& position, const Values& values) {
    std::swap(position.seating.control[option(armies, values[0])], position.seating.control[option(armies, values[1])]);
}

}  // namespace

void edit(Position& position, const Choice& choice) {
    Position edited = position;
    switch (pick_of(choice)) {
        case Pick::Place: place_piece(edited, choice.values); break;
        case Pick::Pawn: place_pawn(edited, choice.values); break;
        case Pick::Remove: remove_piece(edited, choice.values); break;
        case Pick::King: relocate_king(edited, choice.values); break;
        case Pick::Cage: cage_king(edited, choice.values); break;
        case Pick::Threat: place_threat(edited, choice.values); break;
        case Pick::Shield: place_shield(edited, choice.values); break;
        case Pick::Status: change_status(edited, choice.values); break;
        case Pick::Control: swap_controllers(edited, choice.values); break;
        case Pick::Turn: edited.seating.turn = option(players, choice.values[0]); break;
        default: return;
    }
    if (arrange(setup_of(edited))) position = edited;
}

}  // namespace sanki::quaternity
