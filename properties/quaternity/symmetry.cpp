#include "properties/quaternity/symmetry.hpp"

#include <algorithm>

namespace sanki::quaternity {

Square Symmetry::operator()(Square square) const {
    if (mirrored) square = {square.rank, square.file};
    for (std::size_t turn = 0; turn < quarter_turns; ++turn) square = {square.rank, board_size - 1 - square.file};
    return square;
}

Army Symmetry::operator()(Army army) const {
    const auto corner = static_cast<std::size_t>(army);
    return armies[((mirrored ? 4 - corner : corner) + quarter_turns) % 4];
}

Heading Symmetry::operator()(Heading heading) const {
    if (heading == Heading::None) return heading;
    const auto bearing = static_cast<std::size_t>(heading);
    return static_cast<Heading>(((mirrored ? 5 - bearing : bearing) + quarter_turns) % 4);
}

Setup Symmetry::operator()(const Setup& setup) const {
    const Symmetry& map = *this;
    Setup image;
    for (const auto& [piece, square] : setup.pieces) {
        image.pieces.push_back({{map(piece.army), piece.kind, map(piece.heading)}, map(square)});
    }
    std::ranges::sort(image.pieces, {}, &PlacedPiece::square);
    for (const Army army : armies) image.seating.control[map(army)] = map(setup.seating.control[army]);
    for (const Player player : players) image.seating.status[map(player)] = setup.seating.status[player];
    image.seating.turn = map(setup.seating.turn);
    return image;
}

Action Symmetry::operator()(Action action) const {
    const Symmetry& map = *this;
    if (auto* move = std::get_if<Move>(&action)) *move = {map(move->from), map(move->to), move->promotion};
    if (auto* response = std::get_if<Respond>(&action)) response->player = map(response->player);
    if (auto* freeze = std::get_if<Freeze>(&action)) freeze->player = map(freeze->player);
    return action;
}

Request Symmetry::operator()(const Request& request) const {
    const Symmetry& map = *this;
    Request image{map(request.start ? *request.start : setup_of(opening_position())), {}};
    for (const Action& action : request.actions) image.actions.push_back(map(action));
    return image;
}

Report Symmetry::operator()(Report report) const {
    const Symmetry& map = *this;
    Snapshot& end = report.end;
    end.position = map(end.position);
    if (end.winner) end.winner = map(*end.winner);
    if (end.offer) {
        Offer image{map(end.offer->proposer)};
        for (const Player player : players) image.accepted[map(player)] = end.offer->accepted[player];
        end.offer = image;
    }
    return report;
}

}  // namespace sanki::quaternity
