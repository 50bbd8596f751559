#include <algorithm>
#include <array>
#include <bit>

#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/movement.hpp"
#include "engine/position/regular.hpp"
#include "properties/kernel/record/board.hpp"

namespace sanki::record {
namespace {

/// To miss that a move exists is to miss every one, so a few stand for all.
constexpr std::size_t moves_that_stand_for_all = 3;
constexpr std::size_t few_moves = 8;

/// The tokens that a side might be thought to drop, and cannot.
void add_idle_tokens(Grounds& grounds, const Position& position, std::string_view rule) {
    const Seat side = position.to_move;
    const bool drops = position.pairing[side] == Variant::Ogi;
    for (const Seat holder : seats) {
        for (const Token token : position.hands[holder]) {
            const bool is_own = token.side() == side;
            grounds.add_if(holder == side && is_own && !drops, "ODD-15", "an own token in a hand that never drops");
            if (holder == side ? is_own && drops : !is_own) continue;
            grounds.add(rule, "a token in a hand cannot be dropped", detail_of(holder == side, drops));
            grounds.add_indirect("DROP-1", "a token in a hand cannot be dropped", detail_of(holder == side, drops));
        }
    }
}

/// The steps and leaps that the pieces may not make, and the drops.
void add_every_refusal(Grounds& grounds, const Position& position) {
    for (const Move move : moves_within_reach(position)) grounds.add_indirect(move_grounds(position, move));
    for (const Square from : Squares{position.board.of(position.to_move)}) {
        const bool is_foot = kind_of(position.board[from]) == Kind::Foot;
        const Bitboard two_ahead = is_foot ? ahead(position.to_move, ahead(position.to_move, bit(from))) : 0;
        const Bitboard wrapped =
            is_foot && file_of(from) % 7 == 0 ? bit(square_at(7 - file_of(from), rank_of(from))) : 0;
        for (const Square to : Squares{around(from).steps | two_ahead | wrapped})
            grounds.add_indirect(move_grounds(position, {from, to}));
    }
}

Grounds mobility_grounds(const Position& position, PositionStatus status) {
    Grounds grounds;
    if (status == PositionStatus::NoMove) {
        grounds.add("TERM-2", "there is no pseudo-legal move",
                    in_check(position.board, position.pairing, position.to_move));
        add_idle_tokens(grounds, position, "SET-3");
        add_every_refusal(grounds, position);
        return grounds;
    }
    const Variant variant = position.pairing[position.to_move];
    Bitboard movers = 0;
    for (const Square from : Squares{position.board.of(position.to_move)}) {
        if (reach(position.board, variant, from) != 0) movers |= bit(from);
    }
    const bool has_legal_move = status == PositionStatus::Ongoing || status == PositionStatus::Insufficient;
    grounds.add_if(movers == 0 || !has_legal_move, "SET-3", "the pseudo-legal set is not empty",
                   detail_of(movers == 0, has_legal_move));
    if ((movers & position.board.royals()) != 0) return grounds;
    std::vector<Move> moves = moves_within_reach(position);
    moves.resize(std::min(moves.size(), moves_that_stand_for_all));
    for (const Move move : moves) grounds.add_indirect(move_grounds(position, move));
    return grounds;
}

Grounds no_legal_move_grounds(const Position& position, bool is_in_check) {
    const std::string_view rule = is_in_check ? "TERM-3" : "TERM-4";
    Grounds grounds;
    grounds.add_if(is_dead(position), "TERM-1", "the position is dead too", is_in_check);
    for (const Move move : moves_within_reach(position)) {
        const auto judged = judge_move(position, move);
        grounds.add_if(!judged && judged.error() == Refusal::Uchifuzume, rule, "only a barred Fu drop is left");
    }
    add_idle_tokens(grounds, position, rule);
    grounds.add(rule, "there is no legal move", detail_of(position.pairing[position.to_move]));
    grounds.add_indirect(check_grounds(position, position.to_move));
    add_every_refusal(grounds, position);
    return grounds;
}

Grounds legal_move_grounds(const Position& position, bool is_in_check) {
    std::vector<Move> moves = legal_moves(position);
    // The kinds of move that there are, since a search for one may overlook a kind.
    std::uint32_t kinds = 0;
    for (const Move move : moves) {
        const Kind kind = move.from ? kind_of(position.board[*move.from]) : Kind::Inert;
        kinds |= 1U << static_cast<int>(kind);
        if (!move.from) kinds |= 1U << (12 + static_cast<int>(move.actor));
        if (position.board[move.to]) kinds |= 1U << 24;
        if (rank_of(move.to) == last_rank(position.to_move)) kinds |= 1U << 25;
    }
    const std::string_view rule = is_in_check ? "TERM-3" : "TERM-4";
    Grounds grounds;
    grounds.add_if(moves.size() <= few_moves, rule, "there are few legal moves", kinds);
    grounds.add(rule, "there is a legal move");
    moves.resize(std::min(moves.size(), moves_that_stand_for_all));
    for (const Move move : moves) grounds.add_indirect(move_grounds(position, move));
    return grounds;
}

Grounds material_grounds(const Position& position) {
    const Board& board = position.board;
    const Bitboard others = board.occupied() & ~board.royals();
    const Variant variant = position.pairing[Seat::First];
    std::string_view rule = "DEAD-4";
    if (variant == position.pairing[Seat::Second]) {
        rule = std::array{"DEAD-1", "DEAD-2", "DEAD-3"}[static_cast<std::size_t>(variant)];
    }
    const bool only_minors = (others & ~board.of(Kind::Bishop) & ~board.of(Kind::Knight)) == 0;
    Grounds grounds;
    grounds.add(rule, "the material left",
                only_minors ? detail_of(1 + std::min(std::popcount(others), 3), (others & board.of(Kind::Knight)) != 0,
                                        is_dead(position), position.hands.all().empty())
                            : 0);
    return grounds;
}

}  // namespace

Grounds status_grounds(const Position& position, std::string_view asked) {
    if (asked == "insufficient") return material_grounds(position);
    if (asked == "nomove") return mobility_grounds(position, classify(position));
    if (asked != "checkmate" && asked != "stalemate") return {};
    const PositionStatus status = classify(position);
    const bool is_in_check = in_check(position.board, position.pairing, position.to_move);
    if (status == PositionStatus::NoMove) return {};
    if (is_in_check != (asked == "checkmate")) {
        Grounds grounds;
        grounds.add_indirect(check_grounds(position, position.to_move));
        return grounds;
    }
    return name(status) == asked ? no_legal_move_grounds(position, is_in_check)
                                 : legal_move_grounds(position, is_in_check);
}

Grounds oddity_grounds(const Position& position) {
    Grounds grounds;
    if (is_regular(position)) return grounds;
    const Board& board = position.board;
    const auto note = [&](bool applies, std::string_view rule) { grounds.add_if(applies, rule, "outside play"); };
    note(piece_count(position) == max_pieces, "ODD-16");
    for (const Seat side : seats) {
        const VariantRules& own = rules_of(position.pairing[side]);
        for (const Square square : Squares{board.of(side)}) {
            const Token token = board[square];
            note(own.letters.find(token.letter()) == std::string_view::npos, "ODD-1");
            note(token.royal() != (token.letter() == own.royal), "ODD-2");
            note(token.derived(), "ODD-9");
            note(kind_of(token) == Kind::Foot && rank_of(square) == last_rank(side), "ODD-10");
        }
        note((board.royals() & board.of(side)) == 0, "ODD-3");
        note(several(board.royals() & board.of(side)), "ODD-4");
        for (const Token token : position.hands[side]) {
            note(!could_be_captured(position.pairing, side, token),
                 position.pairing[side] == Variant::Ogi ? "ODD-11" : "ODD-15");
        }
    }
    note(in_check(board, position.pairing, opponent(position.to_move)), "ODD-5");
    note(grounds.empty() || with_regular_markers(position) != position, "ODD-6");
    return grounds;
}

Realism realism_of(const Position& position) {
    const Board& board = position.board;
    for (const Seat side : seats) {
        // A Pawn that stands on its first rank has never moved, and so has its marker.
        const Bitboard unmarked = board.of(side) & board.of(Kind::Foot) & ~board.of(Prefix::Plus);
        const bool is_composed =
            position.pairing[side] != Variant::Ogi && (unmarked & rank_squares(soldier_rank(side))) != 0;
        if (is_composed) return Realism::Contrived;
    }
    return is_regular(position) ? Realism::Play : Realism::Contrived;
}

}  // namespace sanki::record
