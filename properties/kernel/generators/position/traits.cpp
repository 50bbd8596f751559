#include "properties/kernel/generators/position/traits.hpp"

#include "engine/position/castling.hpp"
#include "engine/position/movement.hpp"
#include "engine/position/play.hpp"
#include "engine/position/status.hpp"
#include "properties/harness/plan.hpp"

namespace sanki {
namespace {

bool board_move_has_trait(const Position& position, Square from, Square to, Trait trait) {
    const Board& board = position.board;
    const Seat side = position.to_move;
    const bool by_foot = holds(board.of(Kind::Foot), from);
    const Bitboard rights = board.of(Kind::Rook) & ~board.of(Prefix::None);
    const auto en_passant = [&] { return holds(en_passant_reach(board, position.pairing[side], from), to); };
    switch (trait) {
        case Trait::Capture: return board[to] || en_passant();
        case Trait::Castling: return castling_attempt(position, from, to).has_value();
        case Trait::EnPassant: return en_passant();
        case Trait::DoubleStep: return by_foot && std::abs(rank_of(from) - rank_of(to)) == 2;
        case Trait::Promotion: return holds(promotion_squares(board, from), to);
        case Trait::Quiet: return !by_foot && !board[to];
        case Trait::FootSoldier: return by_foot;
        case Trait::Sideways: return by_foot && rank_of(from) == rank_of(to);
        case Trait::Tokin: return holds(board.of(Kind::Tokin), from) && !board[to];
        case Trait::CastlingRightLost:
            return (rights & (bit(from) | bit(to))) != 0 || (board[from].royal() && (rights & board.of(side)) != 0);
        default: return false;
    }
}

}  // namespace

std::string_view name(Trait trait) {
    constexpr std::array<std::string_view, 14> names{
        "any",   "capture", "castling", "en-passant",   "double-step", "promotion", "drop",
        "check", "ending",  "quiet",    "foot-soldier", "sideways",    "tokin",     "castling-right-lost"};
    return names[static_cast<std::size_t>(trait)];
}

bool has_trait(const Position& position, Move move, Trait trait) {
    if (trait == Trait::Any) return true;
    if (trait == Trait::Check || trait == Trait::Ending) {
        if (!is_playable(position, move)) return false;
        const Position next = play(position, move);
        if (trait == Trait::Ending) return classify(next) != PositionStatus::Ongoing;
        return in_check(next.board, next.pairing, next.to_move);
    }
    return move.from ? board_move_has_trait(position, *move.from, move.to, trait) : trait == Trait::Drop;
}

std::optional<Move> pick_move(const Position& position, std::span<const Move> legal, Trait trait, std::size_t pick) {
    if (trait == Trait::Any) return legal.empty() ? std::nullopt : std::optional(option(legal, pick));
    std::vector<Move> fitting;
    for (const Move move : legal) {
        if (has_trait(position, move, trait)) fitting.push_back(move);
    }
    return pick_move(position, fitting, Trait::Any, pick);
}

}  // namespace sanki
