#include "engine/position/move_list.hpp"

#include <algorithm>

#include "engine/position/legal_targets.hpp"

namespace sanki {
namespace {

/// Calls `visit(from, targets, actor)` for sets that together hold each drop and each move of `pieces` once (SET-1).
template <class Visit>
void for_each_move_set(const Position& position, const LegalTargets& legal, Bitboard pieces, Visit visit) {
    const Seat side = position.to_move;
    const Variant variant = position.pairing[side];
    for (const Square from : Squares{pieces}) {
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

/// By way of moving, which spares asking each piece for its kind. No two ways of one piece share a square.
int count_officer_moves(const Board& board, Bitboard officers, Bitboard landings) {
    int count = 0;
    for (const Square from : Squares{officers & leapers(board)}) count += std::popcount(around(from).leaps & landings);
    for (const Square from : Squares{officers & diagonal_sliders(board)})
        count += std::popcount(diagonal_slides(from, board.occupied()) & landings);
    for (const Square from : Squares{officers & orthogonal_sliders(board)})
        count += std::popcount(orthogonal_slides(from, board.occupied()) & landings);
    return count;
}

std::uint64_t count_moves(const Position& position) {
    const LegalTargets legal(position, Purpose::List);
    const Bitboard soldiers = legal.plain_soldiers();
    const Bitboard officers = legal.plain_officers();
    std::uint64_t count = count_officer_moves(position.board, officers, legal.landings());
    // Soldiers on one file, or on files three apart, never share a target.
    constexpr Bitboard a_d_g = file_squares(0) | file_squares(3) | file_squares(6);
    for (const Bitboard files : {a_d_g, a_d_g << 1, ~(a_d_g | a_d_g << 1)}) {
        count += std::popcount(legal.of_soldiers(soldiers & files));
    }
    for_each_move_set(position, legal, position.board.of(position.to_move) ^ soldiers ^ officers,
                      [&](std::optional<Square>, Bitboard targets, Actor) { count += std::popcount(targets); });
    return count;
}

#ifdef __x86_64__
/// The baseline x86-64 has no instruction that counts bits.
[[gnu::target("popcnt"), gnu::flatten]] std::uint64_t count_moves_with_popcnt(const Position& position) {
    return count_moves(position);
}
#endif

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

[[gnu::flatten]] void list_legal_moves(const Position& position, std::vector<Move>& moves) {
    moves.clear();
    const LegalTargets legal(position, Purpose::List);
    for_each_move_set(position, legal, position.board.of(position.to_move),
                      [&](std::optional<Square> from, Bitboard targets, Actor actor) {
                          // Each move is finished in place: one that is put together byte by byte and then copied
                          // stalls the processor.
                          const Move pattern{from, {}, actor};
                          for (const Square to : Squares{targets}) moves.emplace_back(pattern).to = to;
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
#ifdef __x86_64__
    if (__builtin_cpu_supports("popcnt")) return count_moves_with_popcnt(position);
#endif
    return count_moves(position);
}

}  // namespace sanki
