#include "properties/quaternity/staging.hpp"

#include <algorithm>

#include "properties/quaternity/edits.hpp"
#include "properties/quaternity/notation.hpp"
#include "properties/quaternity/scenes.hpp"
#include "properties/quaternity/symmetry.hpp"

namespace sanki::quaternity {

namespace {

/// Mostly the players turn with the board, so that each keeps the army of its name.
Symmetry chosen_symmetry(choices::Relabel choice) {
    const std::size_t turns = choice.turns % 4;
    if (!choice.moves_players_apart) return {false, turns, turns};
    return {choice.mirrors, turns, choice.player_turns % 4U};
}

}  // namespace

Request stage(const Plan& plan) {
    static const Position bare_kings = *arrange(read_setup("wKa1 rKa12 bKl12 gKl1"));
    Position position = bare_kings;
    std::vector<Action> cues;
    Symmetry symmetry;
    for (const Choice& choice : plan) {
        if (pick_of(choice) == Pick::Opening) position = opening_position();
        if (pick_of(choice) == Pick::Relabel) symmetry = chosen_symmetry(choice.as<choices::Relabel>());
        if (pick_of(choice) == Pick::Scene) {
            const Scene scene = option(scenes, choice.as<choices::Scene>().nth);
            position = *arrange(read_setup(scene.start));
            cues = read_actions(scene.cues);
        }
        edit(position, choice);
    }

    Request request = symmetry(Request{setup_of(position), cues});
    // QJSON-1 takes the pieces in any order.
    std::ranges::sort(request.start->pieces, {},
                      [](PlacedPiece placed) { return std::pair(placed.piece.army, placed.square); });
    if (arrange(*request.start) == opening_position()) request.start.reset();
    return request;
}

Setup spoiled(Setup setup, choices::Spoil choice) {
    const PlacedPiece victim = option(setup.pieces, choice.nth_piece);
    const Army army = choice.army;
    const Square square{choice.file % board_size, choice.rank % board_size};
    const Status status = option(choices::inactive_statuses, choice.heading_or_status);
    const auto is_its_king = [&](PlacedPiece placed) { return placed.piece == Piece{army, Kind::King}; };
    using enum choices::Spoil::Way;
    switch (*choice.way) {
        case SharedSquare: setup.pieces.push_back({{army, Kind::Rook}, victim.square}); break;
        case AnyHeading:
            setup.pieces.push_back({{army, Kind::Pawn, static_cast<Heading>(choice.heading_or_status % 4)}, square});
            break;
        case SecondKing: setup.pieces.push_back({{army, Kind::King}, square}); break;
        case NoKing: std::erase_if(setup.pieces, is_its_king); break;
        case FrozenOnTurn: setup.seating.status[setup.seating.turn] = Status::Frozen; break;
        case EliminatedInControl: setup.seating.status[namesake(army)] = Status::Eliminated; break;
        case KinglessAndInactive:
            std::erase_if(setup.pieces, is_its_king);
            setup.pieces.push_back({{army, Kind::Knight}, square});
            setup.seating.status[setup.seating.control[army]] = status;
    }
    return setup;
}

}  // namespace sanki::quaternity
