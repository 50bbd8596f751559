#pragma once

#include "engine/position/castling.hpp"
#include "engine/position/movement.hpp"
#include "engine/position/position.hpp"

namespace sanki {

/// The three readings of "a legal move". They differ only outside reachable play (ODD-13, ODD-14).
enum class Purpose : std::uint8_t { List, Status, ReplyToDrop };

/// The legal destinations of the side to move. With one royal that cannot promote, checks and pins are worked out
/// once; in any other position each move is made and tested.
class LegalTargets {
  public:
    LegalTargets(const Position& position, Purpose purpose);

    /// For a piece of the side to move, castling and en passant included.
    Bitboard from(Square square) const {
        const Board& board = position_->board;
        const Bitboard reached = reach(board, variant_, square);
        if (holds(free_, square)) return reached & evasions_;
        const Bitboard en_passant = en_passant_reach(board, variant_, square);
        return constrained(square, reached & ~en_passant) | tested(square, en_passant) | castling_from(square);
    }

    /// The foot soldiers of the side to move that are not pinned, and can neither promote nor capture en passant.
    Bitboard plain_soldiers() const {
        const Seat side = position_->to_move;
        return free_ & position_->board.of(side) & position_->board.of(Kind::Foot) & ~rank_squares(rank_for(side, 6)) &
               ~(rank_squares(rank_for(side, 5)) & position_->board.of(Prefix::Plus));
    }

    /// For some of the plain soldiers together.
    Bitboard of_soldiers(Bitboard soldiers) const {
        return foot_soldier_reach(position_->board, variant_, position_->to_move, soldiers) & landings();
    }

    /// The pieces of the side to move that only slide or leap, and that no pin holds.
    Bitboard plain_officers() const {
        const Board& board = position_->board;
        return free_ & board.of(position_->to_move) &
               (orthogonal_sliders(board) | diagonal_sliders(board) | leapers(board));
    }

    /// Where a plain soldier or officer may land, if it reaches.
    Bitboard landings() const { return evasions_ & ~position_->board.of(position_->to_move); }

    /// For a token in the hand of the side to move, which must play ōgi.
    Bitboard of_drop(Token token) const;

    /// Whether there is any legal move, with every own token counted as droppable (ODD-13).
    bool any() const;

  private:
    void find_checks_and_pins(Square royal);
    Bitboard constrained(Square square, Bitboard targets) const;
    Bitboard tested(Square square, Bitboard targets) const;
    Bitboard castling_from(Square square) const;

    const Position* position_;
    Purpose purpose_;
    Variant variant_;
    std::optional<Square> lone_royal_;
    Bitboard evasions_ = all_squares;  ///< Where another piece must land to end a check.
    Bitboard pinned_ = 0;
    Bitboard free_ = 0;  ///< The pieces that only `evasions_` constrains, with no castling or en passant to make.
};

}  // namespace sanki
