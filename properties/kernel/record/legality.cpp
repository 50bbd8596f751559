#include "engine/position/legality.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/position/castling.hpp"
#include "engine/position/drops.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/movement.hpp"
#include "engine/position/play.hpp"
#include "properties/kernel/record/board.hpp"

namespace sanki::record {
namespace {

std::string_view rule_of_piece(Token token) {
    constexpr std::array<std::string_view, 12> rules{"PIECE-2",  "PIECE-3",  "PIECE-4",  "PIECE-5",
                                                     "PIECE-6",  "PIECE-7",  "PIECE-8",  "PIECE-9",
                                                     "PIECE-10", "PIECE-11", "PIECE-12", "PIECE-13"};
    const std::size_t place = std::string_view("KGQRBNIETPFS").find(token.letter());
    return place < rules.size() ? rules[place] : "ODD-1";
}

/// From a piece to another square, as its owner sees it.
struct Path {
    Token piece;
    int files;
    int forward;
    bool is_obstructed;

    Path(const Board& board, Square from, Square to)
        : piece(board[from]),
          files(std::abs(file_of(to) - file_of(from))),
          forward((rank_of(to) - rank_of(from)) * (piece.side() == Seat::First ? 1 : -1)),
          is_obstructed(((is_leap() ? around(from).steps & around(to).steps : between(from, to)) & board.occupied()) !=
                        0) {}

    bool is_leap() const { return files * std::abs(forward) == 2; }
    bool is_line() const { return files == 0 || forward == 0 || files == std::abs(forward); }
    int length() const { return std::max(files, std::abs(forward)); }
    std::uint32_t shape() const {
        return detail_of(piece.letter(), is_leap(), is_line(), files == 0, std::clamp(forward, -1, 1) + 1,
                         length() > 1);
    }
};

/// What sections 1 and 3 say of a path, whether the piece moves along it or attacks.
void add_path(Grounds& grounds, const Position& position, Square from, const Path& path) {
    const Seat side = path.piece.side();
    const bool is_soldier = kind_of(path.piece) == Kind::Foot && position.pairing[side] == Variant::Xiongqi;
    grounds.add_if(
        path.files >= 6 &&
            !(path.is_line() && holds(orthogonal_sliders(position.board) | diagonal_sliders(position.board), from)),
        "BOARD-1", "the way would wrap round an edge", detail_of(path.shape(), path.files));
    grounds.add_if(is_soldier && path.forward == 0 && path.files == 1, "BOARD-3", "the river decides a step sideways",
                   detail_of(side, rank_of(from)));
    grounds.add_if(path.is_obstructed && kind_of(path.piece) != Kind::Foot, "PIECE-1",
                   path.is_leap() ? "a leap passes a piece" : "a piece is in the way",
                   detail_of(path.piece.letter(), position.pairing[side]));
}

void add_castling(Grounds& grounds, const Position& position, Move move, const Castling& castling) {
    const Seat side = position.to_move;
    const auto refusal = castling_refusal(position, castling);
    const int wing = file_of(castling.rook_from);
    if (refusal == Refusal::NoCastlingRight) {
        const Token corner = position.board[castling.rook_from];
        grounds.add("CASTLE-2", "the corner holds no rook with the right",
                    detail_of(corner.letter() == 'R', corner.prefix()));
        return;
    }
    if (refusal == Refusal::CastlingBlocked) {
        const Bitboard gap = castling_gap(castling);
        return grounds.add(
            "CASTLE-3", "the wing is not empty",
            detail_of(wing, (gap & position.board.of(side)) != 0, several(gap & position.board.occupied())));
    }
    grounds.add_if(!refusal && move.actor != Actor::Null, "CASTLE-6", "a castling move names an actor");
    grounds.add_if(!refusal, "CASTLE-1", "the royal castles", detail_of(position.pairing[side], side, wing));
    for (const Square square : Squares{castling_gap(castling) | bit(castling.royal_from) | bit(castling.rook_from)}) {
        const Board& board = position.board;
        for (const Square from :
             Squares{attackers(board, position.pairing, opponent(side), square, board.occupied())}) {
            grounds.add("CASTLE-4", "a square of the wing is attacked",
                        detail_of(file_of(square), refusal.has_value()));
            grounds.add_if(refusal.has_value(), "CASTLE-4", "this piece attacks the wing",
                           detail_of(board[from].letter()));
        }
        grounds.add_indirect(attack_grounds(position, opponent(side), square));
    }
}

void add_foot_soldier(Grounds& grounds, const Position& position, Move move, const Path& path) {
    const Board& board = position.board;
    const Seat side = position.to_move;
    const Variant variant = position.pairing[side];
    const Bitboard behind_it = behind(side, bit(move.to)) & board.of(opponent(side));
    if (path.files != 1 || board[move.to] || behind_it == 0 || path.length() != 1) return;
    const Token victim = board[first_square(behind_it)];
    if (holds(en_passant_reach(board, variant, *move.from), move.to)) {
        grounds.add_if(variant == Variant::Xiongqi, "EP-3", "a step sideways is the capture");
        grounds.add("EP-1", "it captures en passant", detail_of(path.piece.letter(), victim.letter()));
        grounds.add_if(file_of(move.to) % 7 == 0, "EP-1", "the victim is on an outer file",
                       detail_of(file_of(move.to)));
        grounds.add("EP-2", "the shape fits", detail_of(variant, side, file_of(move.to) < file_of(*move.from)));
    } else if (holds(en_passant_squares(board, side), move.to)) {
        grounds.add("EP-2", "there is a victim, but the shape does not fit", detail_of(variant, path.forward + 1));
    } else {
        grounds.add("EP-1", "the piece behind the square is no victim", detail_of(variant, kind_of(victim)));
    }
}

void add_actor(Grounds& grounds, const Position& position, Move move) {
    const Seat side = position.to_move;
    const Variant variant = position.pairing[side];
    const Token piece = position.board[*move.from];
    const bool promotes = holds(promotion_squares(position.board, *move.from), move.to);
    if (promotes) {
        grounds.add(variant == Variant::Ogi ? "PROMO-3" : "PROMO-2", "the actor of a promotion",
                    detail_of(variant, move.actor));
        grounds.add("PROMO-1", "it reaches the last rank", detail_of(variant, side, bool(position.board[move.to])));
        return;
    }
    const int from_last_rank = std::abs(rank_of(move.to) - last_rank(side));
    grounds.add_if(move.actor != Actor::Null, "PROMO-4", "a move that does not promote names an actor",
                   detail_of(kind_of(piece)));
    grounds.add_if(from_last_rank <= (kind_of(piece) == Kind::Foot ? 2 : 0) && !piece.royal(), "PROMO-1",
                   "it comes far, and does not promote", detail_of(piece.letter(), from_last_rank));
}

/// CHECK-3, given the position that the move would leave.
void add_safety(Grounds& grounds, const Position& position, const Position& after, std::string_view rule,
                std::uint32_t kind_of_move) {
    const Seat side = position.to_move;
    const bool was_in_check = in_check(position.board, position.pairing, side);
    const bool is_in_check = in_check(after.board, after.pairing, side);
    grounds.add_if(is_in_check, rule, "it would leave check", detail_of(kind_of_move, was_in_check));
    grounds.add_if(was_in_check && !is_in_check, rule, "it ends a check", kind_of_move);
    if (is_in_check) return grounds.add(check_grounds(after, side));
    grounds.add_indirect(check_grounds(after, side));
}

void add_board_move(Grounds& grounds, const Position& position, Move move) {
    const Board& board = position.board;
    const Seat side = position.to_move;
    const Variant variant = position.pairing[side];
    const Square from = *move.from;
    const auto judged = judge_move(position, move);
    const auto is_refused = [&](Refusal refusal) { return !judged && judged.error() == refusal; };
    if (is_refused(Refusal::NoOwnPiece))
        return grounds.add("MOVE-5", "the mover has no piece there", bool(board[from]));
    if (const auto castling = castling_attempt(position, from, move.to))
        return add_castling(grounds, position, move, *castling);
    grounds.add_if(from == royal_home(side) && board[from].royal() && rank_of(move.to) == rank_of(from) &&
                       file_of(move.to) % 7 == 0,
                   "CASTLE-1", "the royal goes to a corner, which is not how it castles");
    if (is_refused(Refusal::OwnPieceThere))
        return grounds.add("PIECE-1", "it would land on a piece of its side", detail_of(board[from].letter()));
    if (!judged && !is_refused(Refusal::OutOfReach) && !is_refused(Refusal::LeavesCheck))
        return add_actor(grounds, position, move);

    const Path path(board, from, move.to);
    const bool is_foot = kind_of(path.piece) == Kind::Foot;
    const bool captures = bool(board[move.to]);
    const bool en_passant = holds(en_passant_reach(board, variant, from), move.to);
    if (!is_refused(Refusal::LeavesCheck)) {
        if (is_foot) add_foot_soldier(grounds, position, move, path);
        add_path(grounds, position, from, path);
        if (is_foot && path.files == 0 && path.forward == 2) {
            grounds.add("PIECE-14", "a double step",
                        detail_of(variant, path.piece.prefix(), captures, path.is_obstructed));
        } else if (!en_passant) {
            grounds.add(rule_of_piece(path.piece), judged ? "the piece reaches the square" : "it is out of reach",
                        detail_of(path.shape(), captures, side));
        }
        grounds.add_if(path.piece.royal() && path.forward == 0 && path.files == 2, "CASTLE-1",
                       "the royal goes two files, and does not castle", captures);
        if (is_refused(Refusal::OutOfReach)) return;
        add_actor(grounds, position, move);
    }
    Position after = position;
    shift(after.board, variant, from, move.to);
    if (en_passant && is_refused(Refusal::LeavesCheck)) {
        grounds.add("CHECK-3", "en passant would leave check", detail_of(variant));
        grounds.add_if(variant == Variant::Xiongqi, "EP-3", "check is judged with the victim gone");
    }
    grounds.add_if(!en_passant && holds(en_passant_squares(board, side), move.to), "CHECK-3",
                   "it lands on a skipped square, and removes nothing", judged.has_value());
    Board without = board;
    without.take(from);
    const bool is_pinned =
        !path.piece.royal() && in_check(without, position.pairing, side) && !in_check(board, position.pairing, side);
    grounds.add_if(judged && is_pinned, "CHECK-3", "a pinned piece stays on its line", captures);
    const bool promotes = holds(promotion_squares(board, from), move.to);
    add_safety(grounds, position, after, "CHECK-3", detail_of(path.piece.royal(), captures, en_passant, promotes));
}

void add_drop(Grounds& grounds, const Position& position, Move move) {
    const Board& board = position.board;
    const Seat side = position.to_move;
    const auto judged = judge_move(position, move);
    const Token token = token_to_drop(position, move.actor);
    const Bitboard own_file = file_squares(file_of(move.to));
    if (!token) {
        return grounds.add("DROP-1", "the mover has no such piece to drop",
                           detail_of(position.pairing[side], move.actor, position.hands[side].empty()));
    }
    if (board[move.to])
        return grounds.add("DROP-2", "the square is occupied", detail_of(board[move.to].side() == side));
    const bool is_fu = move.actor == Actor::Fu;
    const int from_last_rank = std::abs(rank_of(move.to) - last_rank(side));
    const bool is_nifu = !judged && judged.error() == Refusal::Nifu;
    if (judged || judged.error() == Refusal::FuOnLastRank) {
        grounds.add_if(from_last_rank <= 1 || from_last_rank == 7, "DROP-3", "a drop on an outer rank",
                       detail_of(move.actor, from_last_rank, side));
        if (!judged) return;
    }
    for (const Square square : Squares{own_file & (board.of(Kind::Foot) | board.of(Kind::Tokin))}) {
        const Token there = board[square];
        grounds.add_if(judged || (is_nifu && there.letter() == 'F' && there.side() == side), "DROP-4",
                       "the file holds a foot soldier or a Tokin",
                       detail_of(is_fu, there.letter(), there.side() == side, there.prefix()));
    }
    if (is_nifu) return;
    grounds.add_if(!is_fu && (own_file & board.of(side) & board.of(kind_of(token))) != 0, "DROP-4",
                   "only a Fu is barred by its like on the file");
    Position after = position;
    after.board.put(move.to, token);
    add_safety(grounds, position, after, "DROP-6", is_fu);
    if (in_check(after.board, after.pairing, side)) return;
    after.to_move = opponent(side);
    const bool gives_check = in_check(after.board, after.pairing, after.to_move);
    if (gives_check || (is_fu && (around(move.to).steps & board.royals() & board.of(after.to_move)) != 0)) {
        const PositionStatus status = classify(after);
        grounds.add_if(is_fu || status == PositionStatus::Checkmate, "DROP-5", "a drop at the enemy royal",
                       detail_of(move.actor, status, gives_check, position.pairing[after.to_move]));
        // Without the hands, since the replies may be drops that ask the same again.
        after.hands = {};
        if (is_fu && gives_check) {
            const auto is_royal = [&](Move reply) { return after.board[*reply.from].royal(); };
            grounds.add_if(std::ranges::none_of(legal_moves(after), is_royal), "DROP-5", "the royal cannot answer a Fu",
                           detail_of(status));
            grounds.add_indirect(status_grounds(after, "checkmate"));
        }
    }
    grounds.add_if(judged.has_value(), "DROP-1", "the piece is in the hand", detail_of(move.actor));
}

}  // namespace

Grounds attack_grounds(const Position& position, Seat side, Square target) {
    const Board& board = position.board;
    const Bitboard attacking = attackers(board, position.pairing, side, target, board.occupied());
    Grounds grounds;
    for (const Square from : Squares{attacking != 0 ? attacking : board.of(side) & ~bit(target)}) {
        const Path path(board, from, target);
        const bool slides = holds(orthogonal_sliders(board) | diagonal_sliders(board), from);
        const bool wraps = path.files >= 6 && std::abs(path.forward) <= 2;
        const bool is_near = path.length() <= 2 || (slides && path.is_line()) || wraps;
        if (!is_near) continue;
        const std::string_view circumstance = attacking != 0 ? "a piece attacks" : "a piece nearly attacks";
        grounds.add_if(kind_of(path.piece) == Kind::General && path.length() > 1 && path.is_line(), "CHECK-4",
                       circumstance, detail_of(path.shape(), board[target].letter()));
        grounds.add("CHECK-1", circumstance, path.shape());
        Grounds movement;
        movement.add(rule_of_piece(path.piece), circumstance, detail_of(path.shape(), side));
        add_path(movement, position, from, path);
        grounds.add_indirect(movement);
    }
    return grounds;
}

Grounds check_grounds(const Position& position, Seat side) {
    const Bitboard royals = position.board.royals() & position.board.of(side);
    return royals == 0 ? Grounds{} : attack_grounds(position, opponent(side), first_square(royals));
}

Grounds move_grounds(const Position& position, Move move) {
    Grounds grounds;
    if (move.from) {
        add_board_move(grounds, position, move);
    } else {
        add_drop(grounds, position, move);
    }
    return grounds;
}

Grounds content_grounds(const Position& position, std::string_view content) {
    Grounds grounds;
    const auto move = parse_move(content);
    if (!move) {
        grounds.add(reason_for(move.error()).rule, "the content does not parse",
                    detail_of(move.error(), std::min<std::ptrdiff_t>(std::ranges::count(content, ','), 4),
                              content.starts_with('['), content.ends_with(']')));
        return grounds;
    }
    const bool has_escape = content.find('\\') != std::string_view::npos;
    const bool has_space = content.find_first_of(" \t\r\n") != std::string_view::npos;
    grounds.add_if(has_escape || has_space, "MOVE-1", "the content is spelled another way",
                   detail_of(has_escape, has_space, content.size() == max_content_bytes));
    grounds.add(move_grounds(position, *move));
    return grounds;
}

std::vector<Move> moves_within_reach(const Position& position) {
    const Board& board = position.board;
    const Seat side = position.to_move;
    const Variant variant = position.pairing[side];
    std::vector<Move> moves;
    for (const Square from : Squares{board.of(side)}) {
        for (const Square to : Squares{reach(board, variant, from) | en_passant_reach(board, variant, from)}) {
            const bool promotes = holds(promotion_squares(board, from), to);
            moves.push_back({from, to, promotes ? actor_for(variant, rules_of(variant).promotions[0]) : Actor::Null});
        }
    }
    for (const Castling& castling : castlings(side)) {
        if (castling_attempt(position, castling.royal_from, castling.royal_to))
            moves.push_back({castling.royal_from, castling.royal_to});
    }
    for (const char letter : rules_of(variant).drops) {
        const Actor actor = actor_for(variant, letter);
        if (!token_to_drop(position, actor)) continue;
        for (const Square to : Squares{~board.occupied()}) moves.push_back({std::nullopt, to, actor});
    }
    return moves;
}

}  // namespace sanki::record
