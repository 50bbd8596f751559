#include "properties/quaternity/staging.hpp"

#include <algorithm>

#include "properties/quaternity/edits.hpp"
#include "properties/quaternity/notation.hpp"
#include "properties/quaternity/scenes.hpp"
#include "properties/quaternity/symmetry.hpp"

namespace sanki::quaternity {

namespace {

/// Mostly the players turn with the board, so that each keeps the army of its name.
Symmetry chosen_symmetry(const Choice& choice) {
    const std::size_t turns = choice.values[0] % 4;
    if (choice.values[1] % 3 != 2) return {false, turns, turns};
    return {choice.values[2] % 2 == 1, turns, choice.values[3] % 4U};
}

}  // namespace

Request stage(const Plan& plan) {
    static const Position bare_kings = *arrange(read_setup("wKa1 rKa12 bKl12 gKl1"));
    Position position = bare_kings;
    std::vector<Action> cues;
    Symmetry symmetry;
    for (const Choice& choice : plan) {
        if (pick_of(choice) == Pick::Opening) position = opening_position();
        if (pick_of(choice) == Pick::Relabel) symmetry = chosen_symmetry(choice);
        if (pick_of(choice) == Pick::Scene) {
            const Scene scene = option(scenes, choice.values[0]);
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

Setup spoiled(Setup setup, const Choice& choice) {
    const PlacedPiece victim = option(setup.pieces, choice.values[1]);
    const Army army = option(armies, choice.values[2]);
    const Square square{choice.values[3] % board_size, choice.values[4] % board_size};
    const Status status = option(std::array{Status::Frozen, Status::Eliminated}, choice.values[5]);
    const auto is_its_king = [&](PlacedPiece placed) { return placed.piece == Piece{army, Kind::King}; };
    switch (choice.values[0] % 7) {
        case 0: setup.pieces.push_back({{army, Kind::Rook}, victim.square}); break;
        case 1: setup.pieces.push_back({{army, Kind::Pawn, static_cast<Heading>(choice.values[5] % 4)}, square}); break;
        case 2: setup.pieces.push_back({{army, Kind::King}, square}); break;
        case 3: std::erase_if(setup.pieces, is_its_king); break;
        case 4: setup.seating.status[setup.seating.turn] = Status::Frozen; break;
        case 5: setup.seating.status[namesake(army)] = Status::Eliminated; break;
        default:
            std::erase_if(setup.pieces, is_its_king);
            setup.pieces.push_back({{army, Kind::Knight}, square});
            setup.seating.status[setup.seating.control[army]] = status;
    }
    return setup;
}

}  // namespace sanki::quaternity
