#include <algorithm>
#include <cstdlib>

#include "engine/position/castling.hpp"
#include "engine/position/movement.hpp"
#include "engine/position/regular.hpp"
#include "properties/kernel/record/board.hpp"

namespace sanki::record {
namespace {

bool is_castling(const Position& before, Move move) {
    return move.from && castling_attempt(before, *move.from, move.to);
}

bool is_en_passant(const Position& before, Move move) {
    return move.from && holds(en_passant_reach(before.board, before.pairing[before.to_move], *move.from), move.to);
}

Token victim_of(const Position& before, Move move) {
    return before.board[is_en_passant(before, move) ? first_square(behind(before.to_move, bit(move.to))) : move.to];
}

Grounds placement_grounds(const Position& before, Move move, const Position& after) {
    const Variant variant = before.pairing[before.to_move];
    Grounds grounds;
    if (!move.from) {
        grounds.add("DROP-2", "the piece is placed as it is", detail_of(move.actor, rank_of(move.to)));
    } else if (is_castling(before, move)) {
        grounds.add("CASTLE-5", "both pieces move", detail_of(variant, file_of(move.to)));
        grounds.add_indirect(move_grounds(before, move));
    } else {
        const Token piece = before.board[*move.from];
        if (is_en_passant(before, move) || piece.letter() != after.board[move.to].letter()) {
            grounds.add(move_grounds(before, move));
            grounds.add_if(!is_en_passant(before, move), "PROMO-5", "a new piece lands", detail_of(variant));
        } else {
            // What looks like castling, en passant or a promotion must be played as a plain move.
            for (const Ground& ground : move_grounds(before, move)) {
                const bool looks_special =
                    ground.rule == "CASTLE-1" || ground.rule == "PROMO-1" || ground.rule == "EP-1";
                if (looks_special) grounds.add(ground);
            }
            grounds.add("MOVE-6", "the piece moves", detail_of(piece.letter(), bool(before.board[move.to])));
        }
    }
    return grounds;
}

Grounds hand_grounds(const Position& before, Move move) {
    const Variant variant = before.pairing[before.to_move];
    const Token victim = victim_of(before, move);
    Grounds grounds;
    grounds.add_if(!move.from, "DROP-2", "one token leaves the hand");
    if (!victim) return grounds;
    const bool en_passant = is_en_passant(before, move);
    const bool is_changed = en_passant || victim.prefix() != Prefix::None || victim.letter() == 'T';
    grounds.add_if(is_changed, "CAPT-1", "the victim is marked, a Tokin or taken en passant",
                   detail_of(victim.letter(), variant == Variant::Ogi, en_passant));
    const std::string_view by_ogi = before.pairing[victim.side()] == Variant::Ogi ? "CAPT-3" : "CAPT-4";
    grounds.add(variant == Variant::Ogi ? by_ogi : "CAPT-2", "a token joins the hand", detail_of(victim.letter()));
    const bool promotes = holds(promotion_squares(before.board, *move.from), move.to);
    grounds.add_indirect("CAPT-1", "a capture", detail_of(variant, kind_of(before.board[*move.from]), promotes));
    if (en_passant) grounds.add_indirect(move_grounds(before, move));
    return grounds;
}

void add_soldier_marker(Grounds& grounds, const Position& before, Move move, const Position& after, Square square) {
    const Board& board = after.board;
    const Seat side = board[square].side();
    const bool has_moved = square == move.to && move.from;
    const Prefix was = before.board[has_moved ? *move.from : square].prefix();
    grounds.add_if(square == move.to && !move.from, "DROP-2", "a dropped Fu has no marker", detail_of(rank_of(square)));
    grounds.add_if(was == Prefix::Minus && (has_moved || square != move.to), "MARK-5", "the marker lasts one reply");
    if (has_moved && std::abs(rank_of(square) - rank_of(*move.from)) == 2) {
        const Square skipped = first_square(behind(side, bit(square)));
        Position marked = after;
        marked.board.mark(square, Prefix::Minus);
        const Bitboard near = around(skipped).steps & board.of(Kind::Foot) & board.of(opponent(side));
        for (const Square from : Squares{near}) {
            const bool fits = holds(en_passant_reach(marked.board, after.pairing[opponent(side)], from), skipped);
            grounds.add("MARK-4", "an enemy foot soldier is near a double step",
                        detail_of(board[from].letter(), fits, board[square].prefix()));
            grounds.add_indirect(move_grounds(marked, {from, skipped}));
        }
        grounds.add_if(near == 0, "MARK-4", "nothing can take a double step");
    }
    const bool is_single_step = has_moved && std::abs(rank_of(square) - rank_of(*move.from)) < 2;
    grounds.add_if(is_single_step && std::abs(rank_of(square) - soldier_rank(side)) == 2, "MARK-4",
                   "a single step ends where a double step would");
    grounds.add_if(has_moved && was == Prefix::Plus, "MARK-3", "it loses the double step", is_single_step);
    grounds.add_if(rank_of(square) == soldier_rank(side) && board[square].prefix() != Prefix::Plus, "MARK-3",
                   "it never gains the double step", square == move.to);
}

void add_rook_marker(Grounds& grounds, const Position& before, Move move, const Position& after, Square square) {
    const Token rook = after.board[square];
    const Seat side = rook.side();
    const bool has_arrived = !before.board[square] || square == move.to;
    const Token was = before.board[square == move.to && move.from ? *move.from : square];
    const bool had_right = was && was.prefix() != Prefix::None && (move.from || square != move.to);
    const bool is_in_corner = rank_of(square) == back_rank(side) && file_of(square) % 7 == 0;
    if (rook.prefix() != Prefix::None) {
        grounds.add("MARK-7", "the rook keeps its right",
                    detail_of(was.prefix(), rook.prefix(), side == before.to_move));
        Position trying = after;
        trying.to_move = side;
        trying.board.mark(square, Prefix::Plus);
        const Castling& castling = castlings(side)[file_of(square) / 7];
        const Move castles{castling.royal_from, castling.royal_to};
        if (is_castling(trying, castles)) grounds.add_indirect(move_grounds(trying, castles));
        const bool leaves_its_file = move.from && file_of(*move.from) == file_of(square);
        grounds.add_if(in_check(after.board, after.pairing, side), "MARK-6", "a check does not end the right");
        grounds.add("MARK-6", "nothing ends the right",
                    detail_of(side == before.to_move, kind_of(after.board[move.to]), leaves_its_file,
                              file_of(move.to) == file_of(square)));
    } else if (had_right || (has_arrived && square != move.to)) {
        grounds.add("MARK-6", "the rook loses its right", detail_of(has_arrived, is_castling(before, move)));
        grounds.add_if(is_castling(before, move), "CASTLE-5", "both rooks lose their prefix");
    } else if (is_in_corner) {
        grounds.add_if(square == move.to && !move.from, "DROP-2", "a dropped Rook has no right");
        grounds.add("MARK-8", "a rook without the right stands in its corner", has_arrived);
    }
}

}  // namespace

void Effect::add(const Effect& more) {
    placement.add(more.placement);
    hands.add(more.hands);
    markers.add(more.markers);
}

Grounds Effect::all() const {
    Grounds grounds = placement;
    grounds.add(hands);
    grounds.add(markers);
    return grounds;
}

Grounds marker_grounds(const Position& before, Move move, const Position& after, Square square) {
    const Token token = after.board[square];
    const Token was = before.board[square == move.to && move.from ? *move.from : square];
    const bool has_changed = was && was.prefix() != token.prefix();
    Grounds grounds;
    grounds.add_if(has_changed && !move.from, "MARK-1", "a drop changes a marker", detail_of(kind_of(token)));
    if (token.royal()) {
        grounds.add_if(has_changed || token.prefix() != Prefix::None, "MARK-2", "a check begins or ends",
                       detail_of(token.prefix(), token.side() == before.to_move));
        grounds.add_indirect(attack_grounds(after, opponent(token.side()), square));
    }
    if (kind_of(token) == Kind::Foot) add_soldier_marker(grounds, before, move, after, square);
    if (kind_of(token) == Kind::Rook) add_rook_marker(grounds, before, move, after, square);
    grounds.add_if(square == move.to && was && was.letter() != token.letter(), "PROMO-5", "a new piece has no prefix");
    return grounds;
}

Effect effect_grounds(const Position& before, Move move, const Position& after) {
    Effect effect{placement_grounds(before, move, after), hand_grounds(before, move), {}};
    for (const Square square : Squares{after.board.occupied()}) {
        effect.markers.add(marker_grounds(before, move, after, square));
    }
    return effect;
}

Grounds irreversibility_grounds(const Position& before, Move move) {
    const Token piece = move.from ? before.board[*move.from] : Token{};
    Grounds grounds;
    grounds.add("HIST-1", "the kind of move",
                detail_of(kind_of(piece), move.actor, bool(victim_of(before, move)), is_castling(before, move),
                          move.from && rank_of(*move.from) == rank_of(move.to)));
    if (is_en_passant(before, move)) grounds.add_indirect(move_grounds(before, move));
    return grounds;
}

Grounds notation_grounds(const Position& position) {
    Grounds grounds;
    for (const Seat holder : seats) {
        const auto hand = position.hands[holder];
        if (hand.empty()) continue;
        const bool has_counts = std::ranges::adjacent_find(hand) != hand.end();
        grounds.add_if(hand.front() != hand.back(), "FEEN-7", "a hand has several items", has_counts);
        grounds.add("FEEN-5", "a hand holds tokens",
                    detail_of(holder, has_counts, hand.size() >= 10, position.to_move));
    }
    grounds.add_if(piece_count(position) == max_pieces, "FEEN-9", "there are as many pieces as may be");
    grounds.add_if(!is_regular(position), "FEEN-10", "the position is not one of play");
    grounds.add("FEEN-8", "the styles",
                detail_of(position.pairing[Seat::First], position.pairing[Seat::Second], position.to_move));
    return grounds;
}

}  // namespace sanki::record
