#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/position/position.hpp"

namespace sanki::authoring {

/// One way to stage a case. A case is written once, for a *lead* who has the upper-case pieces, plays up the board
/// and moves next. A casting gives the lead a seat and both sides a variant.
struct Casting {
    Variant lead_variant = Variant::Chess;
    Variant other_variant = Variant::Chess;
    Seat lead = Seat::First;

    Pairing pairing() const;
    /// Such as "chess-ogi", for ids.
    std::string pairing_label() const;

    /// The text with its squares turned over if the lead is `second`.
    std::string oriented(std::string_view text) const;

    /// The content of a move written as `e2e4`, `a7a8=queen` or, for a drop, `e5=fu`.
    std::string content(std::string_view move) const;

    /// The position with the lead to move. `Ke1 +Rh1 ke8 | 2PR/p` lists the pieces and, after the bar, the hands of
    /// the lead and of the other. `K`, `P` and `Q` stand for the royal, the foot soldier and the Queen, Princess or
    /// Empress of the piece's side.
    Position position(std::string_view pieces) const;

    /// The position with changes written in the same way. `.d5` empties a square, and `xp` gives the lead what the
    /// capture of that piece yields.
    Position changed(Position position, std::string_view changes) const;
};

/// The castings, with the lead in one seat, whose styles match a pattern: `W* C*`, or `** -WW`. The first letter is
/// the lead's.
std::vector<Casting> castings(std::string_view patterns, Seat lead);

}  // namespace sanki::authoring
