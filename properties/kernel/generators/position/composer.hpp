#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"
#include "properties/harness/random.hpp"

namespace sanki {

/// Any square of a set that is not empty.
Square pick_square(Random& random, Bitboard set);

/// A variant's letters without its royal, the foot soldier first.
std::string_view common_letters(Variant variant);

/// The token that `holder` gets for taking one of the opponent's common letters (CAPT-1 to CAPT-4).
Token captured_token(Pairing pairing, Seat holder, std::size_t letter);

/// Builds a regular position piece by piece. A step that would make it irregular is not taken, and returns false.
/// "We" are the side to move.
class Composer {
  public:
    Composer(Pairing pairing, Seat to_move, Random random);

    Position position;
    Random random;
    /// Squares that the motif depends on. Random steps neither fill nor empty them.
    Bitboard reserved = 0;

    Seat us() const { return position.to_move; }
    Seat them() const { return opponent(us()); }
    Variant variant(Seat side) const { return position.pairing[side]; }
    char foot(Seat side) const { return rules_of(variant(side)).foot_soldier; }
    Bitboard free() const { return ~position.board.occupied() & ~reserved; }
    Bitboard royal(Seat side) const { return position.board.royals() & position.board.of(side); }
    bool checked() const;
    char any_letter(Seat side);

    bool put(Square square, Seat side, char letter, Prefix prefix = Prefix::None);
    /// Any common piece on any free square of the set, giving us no new check.
    bool put_within(Bitboard squares, Seat side);
    bool remove(Square square);
    /// Places the side's royal unless it is there: within the set if it can be, and else anywhere.
    void enthrone(Seat side, Bitboard squares = all_squares);
    /// Adds a piece that attacks the target, and that neither gives nor blocks a check unless our royal is the target.
    bool attack(Seat by, Square target);
    /// Puts the side's royal and an enemy slider on a line through the square, on either side of it.
    bool line_up(Seat side, Square through);
    void hold(Seat holder, std::size_t letter, int count = 1);
    void fill_hands();
    /// Places any missing royal, and then that many pieces of either side.
    void clutter(int pieces);
    /// Takes away our legal moves one by one, all but those to be kept.
    bool confine(const std::function<bool(Move)>& keep = {});
    /// Gives the move to the other side, unless we are in check.
    bool pass();

    /// The position, with the markers that play would have left.
    Position finished();

  private:
    Bitboard checkers() const;
    bool put_unnoticed(Square square, Seat side, char letter);
    bool deny(Move move);
};

}  // namespace sanki
