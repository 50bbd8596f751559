#include "engine/position/status.hpp"

#include <algorithm>

#include "engine/position/drops.hpp"
#include "engine/position/legal_targets.hpp"

namespace sanki {
namespace {

/// SET-3. Castling need not be looked at: a royal that may castle can also step towards the rook.
bool has_pseudo_legal_move(const Position& position) {
    const Board& board = position.board;
    const Seat side = position.to_move;
    const Variant variant = position.pairing[side];
    for (const Square from : Squares{board.of(side)}) {
        if ((reach(board, variant, from) | en_passant_reach(board, variant, from)) != 0) return true;
    }
    const auto droppable = [&](Token token) { return token.side() == side && drop_reach(position, token) != 0; };
    return variant == Variant::Ogi && std::ranges::any_of(position.hands[side], droppable);
}

bool holds_own_token(const Position& position, Seat holder) {
    return std::ranges::any_of(position.hands[holder], [&](Token token) { return token.side() == holder; });
}

/// DEAD-1
bool is_dead_in_chess(const Board& board, Bitboard others) {
    if (!several(others) && (others & board.of(Kind::Knight)) != 0) return true;
    const bool only_bishops = (others & ~board.of(Kind::Bishop)) == 0;
    return only_bishops && ((others & dark_squares) == 0 || (others & ~dark_squares) == 0);
}

}  // namespace

std::string_view name(PositionStatus status) {
    constexpr std::array<std::string_view, 5> names{"nomove", "checkmate", "stalemate", "insufficient", "ongoing"};
    return names[static_cast<std::size_t>(status)];
}

bool is_dead(const Position& position) {
    const Bitboard others = position.board.occupied() & ~position.board.royals();
    const Variant variant = position.pairing[Seat::First];
    if (variant != position.pairing[Seat::Second]) {  // DEAD-4
        return others == 0 && !holds_own_token(position, Seat::First) && !holds_own_token(position, Seat::Second);
    }
    if (variant == Variant::Chess) return is_dead_in_chess(position.board, others);
    return variant == Variant::Xiongqi && others == 0;  // DEAD-2, DEAD-3
}

PositionStatus classify(const Position& position) {
    if (LegalTargets(position, Purpose::Status).any()) {
        return is_dead(position) ? PositionStatus::Insufficient : PositionStatus::Ongoing;
    }
    if (!has_pseudo_legal_move(position)) return PositionStatus::NoMove;
    const bool checked = in_check(position.board, position.pairing, position.to_move);
    return checked ? PositionStatus::Checkmate : PositionStatus::Stalemate;
}

}  // namespace sanki
