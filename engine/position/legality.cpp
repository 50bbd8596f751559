#include "engine/position/legality.hpp"

#include <algorithm>

#include "engine/position/castling.hpp"
#include "engine/position/drops.hpp"
#include "engine/position/movement.hpp"

namespace sanki {
namespace {

/// PROMO-2 to PROMO-4
std::optional<Refusal> actor_refusal(Variant variant, bool promotes, Actor actor) {
    if (!promotes) return actor == Actor::Null ? std::nullopt : std::optional(Refusal::NeedlessActor);
    const auto named = [&](char letter) { return actor_for(variant, letter) == actor; };
    if (std::ranges::any_of(rules_of(variant).promotions, named)) return std::nullopt;
    return variant == Variant::Ogi ? Refusal::TokinNamed : Refusal::PromotionUnnamed;
}

/// MOVE-5
std::optional<Refusal> board_move_refusal(const Position& position, Square from, Square to, Actor actor) {
    const Board& board = position.board;
    const Variant variant = position.pairing[position.to_move];
    if (!holds(board.of(position.to_move), from)) return Refusal::NoOwnPiece;
    if (const auto castling = castling_attempt(position, from, to)) return castling_refusal(position, *castling);
    if (holds(board.of(position.to_move), to)) return Refusal::OwnPieceThere;
    if (!holds(reach(board, variant, from) | en_passant_reach(board, variant, from), to)) return Refusal::OutOfReach;
    if (const auto refusal = actor_refusal(variant, holds(promotion_squares(board, from), to), actor)) return refusal;
    if (leaves_check(board, position.pairing, from, to)) return Refusal::LeavesCheck;
    return std::nullopt;
}

/// DROP-6
std::optional<Refusal> drop_refusal(const Position& position, Square to, Actor actor) {
    const Token token = token_to_drop(position, actor);
    if (!token) return Refusal::NotInHand;
    if (position.board[to]) return Refusal::DropOnPiece;
    if (actor == Actor::Fu && rank_of(to) == last_rank(position.to_move)) return Refusal::FuOnLastRank;
    if (actor == Actor::Fu && holds(nifu_squares(position), to)) return Refusal::Nifu;
    if (drop_leaves_check(position, token, to)) return Refusal::LeavesCheck;
    if (is_uchifuzume(position, token, to)) return Refusal::Uchifuzume;
    return std::nullopt;
}

}  // namespace

[[gnu::flatten]] tl::expected<void, Refusal> judge_move(const Position& position, Move move) {
    const auto refusal = move.from ? board_move_refusal(position, *move.from, move.to, move.actor)
                                   : drop_refusal(position, move.to, move.actor);
    if (refusal) return tl::unexpected(*refusal);
    return {};
}

tl::expected<Move, Refusal> judge_content(const Position& position, std::string_view content) {
    const auto move = parse_move(content);
    if (!move) return move;
    if (const auto judged = judge_move(position, *move); !judged) return tl::unexpected(judged.error());
    return move;
}

}  // namespace sanki
