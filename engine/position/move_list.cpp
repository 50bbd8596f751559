#include "engine/position/move_list.hpp"

#include <algorithm>

#include "engine/position/legal_targets.hpp"

namespace sanki {
namespace {

/// Calls `visit(from, targets, actor)` for sets of moves that together hold each legal move once (SET-1).
template <class Visit>
void for_each_move_set(const Position& position, Visit visit) {
    const LegalTargets legal(position, Purpose::List);
    const Seat side = position.to_move;
    const Variant variant = position.pairing[side];
    for (const Square from : Squares{position.board.of(side)}) {
        const Bitboard targets = legal.from(from);
        const Bitboard promotions = targets & promotion_squares(position.board, from);
        visit(from, targets ^ promotions, Actor::Null);
        if (promotions == 0) continue;
        for (const char letter : rules_of(variant).promotions) visit(from, promotions, actor_for(variant, letter));
    }
    if (variant != Variant::Ogi) return;
    char last_letter = 0;
    for (const Token token : position.hands[side]) {
        // The hand is sorted, so the first token of each letter is the one that ODD-11 drops.
        if (token.side() != side || token.letter() == last_letter) continue;
        last_letter = token.letter();
        const Actor actor = actor_for(variant, last_letter);
        if (actor != Actor::Null) visit(std::nullopt, legal.of_drop(token), actor);
    }
}

/// ODD-12
int times_listed(const Position& position, Move move) {
    if (move.from) return 1;
    int distinct = 0;
    Token previous;
    for (const Token token : position.hands[position.to_move]) {
        if (token != previous && actor_for(Variant::Ogi, token.letter()) == move.actor) ++distinct;
        previous = token;
    }
    return distinct;
}

}  // namespace

void list_legal_moves(const Position& position, std::vector<Move>& moves) {
    moves.clear();
    for_each_move_set(position, [&](std::optional<Square> from, Bitboard targets, Actor actor) {
        for (const Square to : Squares{targets}) moves.push_back({from, to, actor});
    });
}

std::vector<Move> legal_moves(const Position& position) {
    std::vector<Move> moves;
    moves.reserve(64);
    list_legal_moves(position, moves);
    return moves;
}

std::vector<std::string> legal_contents(const Position& position) {
    std::vector<std::string> contents;
    for (const Move move : legal_moves(position)) {
        contents.insert(contents.end(), times_listed(position, move), to_content(move));
    }
    std::ranges::sort(contents);
    return contents;
}

std::uint64_t count_legal_moves(const Position& position) {
    std::uint64_t count = 0;
    for_each_move_set(position, [&](std::optional<Square>, Bitboard targets, Actor) { count += std::popcount(targets); });
    return count;
}

}  // namespace sanki
