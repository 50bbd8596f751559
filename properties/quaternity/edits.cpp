#include "properties/quaternity/edits.hpp"

#include "engine/quaternity/check.hpp"
#include "properties/quaternity/choices.hpp"

namespace sanki::quaternity {

namespace {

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

void place_piece(Position& position, choices::Place choice) {
    const Square neighbour = option(position.board.pieces(), choice.nth_neighbour).square;
    const Square square = choice.is_anywhere ? Square{choice.file % board_size, choice.rank % board_size}
                                             : neighbour + Offset{(choice.file % 7) - 3, (choice.rank % 7) - 3};
    put_if_free(position, square, chosen_piece(choice.army, choice.piece, choice.heading));
}

void place_pawn(Position& position, choices::Pawn choice) {
    const Army army = *army_on_turn(position, choice.first_army);
    const auto [vertical, horizontal] = headings_of(army);
    const int to_side = choice.to_side;
    const int to_end = choice.to_end;
    const Square square{horizontal == Heading::Right ? far_edge - to_side : to_side,
                        vertical == Heading::Up ? far_edge - to_end : to_end};
    if (!put_if_free(position, square, chosen_piece(army, Kind::Pawn, choice.heading))) return;
    for (std::size_t side = 0; side < king_steps.size(); ++side) {
        const unsigned wanted =
            choice.neighbours & (king_steps[side].is_diagonal() ? 0xFF : choice.straight_neighbours.stored);
        const bool is_wanted = (wanted >> side & 1) != 0;
        const Piece other =
            chosen_piece(option(armies, choice.neighbours_army + side), Kind::Pawn, choice.straight_neighbours);
        if (is_wanted) put_if_free(position, square + king_steps[side], other);
    }
}

void remove_piece(Position& position, choices::Remove choice) {
    const PlacedPiece placed = option(position.board.pieces(), choice.nth_piece);
    if (placed.piece.kind != Kind::King) position.board.clear(placed.square);
}

void relocate_king(Position& position, choices::King choice) {
    const int along = choice.along % board_size;
    const int edge = choice.across % 2 * far_edge;
    const Square beside = option(position.board.pieces(), choice.nth_neighbour).square +
                          scaled(option(king_steps, choice.direction), choice.leaves_a_gap ? 2 : 1);
    const std::array<Square, 5> places{
        {{along, edge}, {edge, along}, beside, beside, {along, choice.across % board_size}}};
    move_king(position, choice.army, option(places, choice.place));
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

void cage_king(Position& position, choices::Cage choice) {
    const Army army = choice.army;
    const std::optional<Square> king = position.board.king_of(army);
    const std::optional<Army> jailer = army_against(position, army, choice.first_jailer);
    if (!king || !jailer) return;
    for (std::size_t side = 0; side < king_steps.size(); ++side) {
        const Square flight = *king + king_steps[side];
        if (!is_free(position, flight)) continue;
        Position fled = position;
        make_move(fled.board, {*king, flight});
        if (attack_on(fled, army)) continue;
        cover_flight(position, *king, flight, {*jailer, option(promotions, choice.first_guard + side)},
                     choice.first_direction);
    }
}

void place_threat(Position& position, choices::Threat choice) {
    const std::optional<Army> victim = army_where(position, choice.first_victim, [&](Player player) {
        return player != position.seating.turn && position.seating.status[player] != Status::Eliminated;
    });
    if (!victim || !position.board.king_of(*victim)) return;
    const Square king = *position.board.king_of(*victim);
    for (std::size_t tried = 0; tried < knight_leaps.size(); ++tried) {
        const Square post = king + option(knight_leaps, choice.first_post + tried);
        const Square from = post + option(knight_leaps, choice.first_approach + tried);
        if (is_free(position, post) &&
            put_if_free(position, from, {*army_on_turn(position, choice.first_army), Kind::Knight})) {
            return;
        }
    }
}

void place_shield(Position& position, choices::Shield choice) {
    const Army sheltered = option(armies, choice.sheltered);
    const Army shield = option(armies, choice.sheltered + 1 + (choice.armies_to_shield % 3));
    const std::optional<Square> king = position.board.king_of(sheltered);
    const std::optional<Army> besieger = army_against(position, sheltered, choice.first_besieger);
    if (!king || !besieger) return;
    const int gap = 2 + (choice.gap % 4);
    for (std::size_t tried = 0; tried < king_steps.size(); ++tried) {
        const Offset step = option(king_steps, choice.first_direction + tried);
        const Piece slider{*besieger, step.is_straight() ? Kind::Rook : Kind::Bishop};
        if (!put_if_free(position, *king + scaled(step, gap + 3), slider)) continue;
        move_king(position, shield, *king + scaled(step, gap));
        return;
    }
}

/// An eliminated player's armies go to an heir, with their kings or without.
void change_status(Position& position, choices::Status choice) {
    Seating& seating = position.seating;
    const Player player = choice.player;
    const Status status = choice.status;
    seating.status[player] = status;
    if (player == seating.turn) seating.advance_turn();
    if (status != Status::Eliminated) return;
    const Player heir = choice.heir % 2 == 0 ? seating.turn : seat_after(player, 1 + (choice.heir % 3));
    for (const Army army : armies) {
        if (seating.control[army] != player) continue;
        seating.control[army] = heir;
        if (const auto king = position.board.king_of(army); king && !choice.keeps_kings) position.board.clear(*king);
    }
}

void swap_controllers(Position& position, choices::Control choice) {
    std::swap(position.seating.control[*choice.one], position.seating.control[*choice.other]);
}

}  // namespace

void edit(Position& position, const Choice& choice) {
    Position edited = position;
    switch (pick_of(choice)) {
        case Pick::Place: place_piece(edited, choice.as<choices::Place>()); break;
        case Pick::Pawn: place_pawn(edited, choice.as<choices::Pawn>()); break;
        case Pick::Remove: remove_piece(edited, choice.as<choices::Remove>()); break;
        case Pick::King: relocate_king(edited, choice.as<choices::King>()); break;
        case Pick::Cage: cage_king(edited, choice.as<choices::Cage>()); break;
        case Pick::Threat: place_threat(edited, choice.as<choices::Threat>()); break;
        case Pick::Shield: place_shield(edited, choice.as<choices::Shield>()); break;
        case Pick::Status: change_status(edited, choice.as<choices::Status>()); break;
        case Pick::Control: swap_controllers(edited, choice.as<choices::Control>()); break;
        case Pick::Turn: edited.seating.turn = choice.as<choices::Turn>().player; break;
        default: return;
    }
    if (arrange(setup_of(edited))) position = edited;
}

}  // namespace sanki::quaternity
