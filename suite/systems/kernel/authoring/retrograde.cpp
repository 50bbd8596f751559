#include "suite/systems/kernel/authoring/retrograde.hpp"

#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "engine/position/regular.hpp"
#include "engine/position/status.hpp"

namespace sanki::authoring {
namespace {

Position taken_back(Position position, Move move, bool remarks) {
    position.to_move = opponent(position.to_move);
    Token piece = position.board.take(move.to);
    if (remarks && kind_of(piece) == Kind::Foot) piece = piece.with(Prefix::Plus);
    position.board.put(*move.from, piece);
    return remarks ? with_regular_markers(position) : position;
}

/// Those that change no marker come first.
std::vector<Approach> last_moves(const Position& target) {
    std::vector<Approach> found;
    for (const bool remarks : {false, true}) {
        for (const Square to : Squares{target.board.of(opponent(target.to_move))}) {
            for (const Square from : Squares{~target.board.occupied()}) {
                const Move move{from, to};
                const Position before = taken_back(target, move, remarks);
                if (!judge_move(before, move) || !is_regular(before)) continue;
                if (play(before, move) == target) found.push_back({before, {move}});
            }
        }
        if (!found.empty()) break;
    }
    return found;
}

}  // namespace

std::optional<Approach> approach_to(const Position& target) {
    for (const Approach& last : last_moves(target)) {
        if (last.start.to_move == Seat::First) return last;
        if (classify(last.start) != PositionStatus::Ongoing) continue;
        if (std::optional<Approach> earlier = approach_to(last.start)) {
            earlier->moves.push_back(last.moves.front());
            return earlier;
        }
    }
    return std::nullopt;
}

std::vector<Position> with_ballast(const Position& position) {
    const Seat waiting = opponent(position.to_move);
    const std::vector<Move> moves = legal_moves(position);
    std::vector<Position> heavier{position};
    for (const char letter : {rules_of(position.pairing[waiting]).foot_soldier, 'N'}) {
        for (const Square square : Squares{~position.board.occupied()}) {
            Position tried = position;
            tried.board.put(square, Token(letter, waiting));
            if (!is_regular(tried)) continue;
            std::vector<Move> left = moves;
            std::erase_if(left, [&](Move move) { return !move.from && move.to == square; });
            if (legal_moves(tried) == left) heavier.push_back(tried);
        }
    }
    return heavier;
}

}  // namespace sanki::authoring
