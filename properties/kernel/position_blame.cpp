#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/position/attacks.hpp"
#include "engine/position/feen.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "engine/position/regular.hpp"
#include "properties/kernel/blame.hpp"
#include "properties/kernel/generators/position/traits.hpp"

namespace sanki {
namespace {

std::string rule_of_piece(Token token) {
    const std::size_t index = std::string_view("KGQRBNIETPFS").find(token.letter());
    return index == std::string_view::npos ? "ODD-1" : "PIECE-" + std::to_string(index + 2);
}

/// The ODD rules that an irregular position calls on.
Rules rules_of_oddities(const Position& position) {
    if (is_regular(position)) return {};
    const Board& board = position.board;
    Rules rules;
    const auto note = [&](bool applies, const char* rule) {
        if (applies) rules.emplace_back(rule);
    };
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
    note(rules.empty(), "ODD-6");
    return rules;
}

Rules rules_of_legal_move(const Position& position, Move move) {
    const Variant variant = position.pairing[position.to_move];
    const auto is = [&](Trait trait) { return has_trait(position, move, trait); };
    if (!move.from) {
        if (is(Trait::Ending) || (move.actor == Actor::Fu && is(Trait::Check))) return {"DROP-5"};
        if (in_check(position.board, position.pairing, position.to_move)) return {"DROP-6"};
        if (rank_for(position.to_move, rank_of(move.to)) >= 6) return {"DROP-3"};
        return {move.actor == Actor::Fu ? "DROP-4" : "DROP-1"};
    }
    if (is(Trait::Castling)) return move.actor == Actor::Null ? Rules{"CASTLE-1", "CASTLE-4"} : Rules{"CASTLE-6"};
    if (is(Trait::EnPassant)) return {"EP-1", variant == Variant::Xiongqi ? "EP-3" : "EP-2"};
    if (is(Trait::Promotion)) return {variant == Variant::Ogi ? "PROMO-3" : "PROMO-2", "PROMO-1"};
    if (is(Trait::DoubleStep)) return {"PIECE-14"};
    const Token piece = position.board[*move.from];
    const bool like_castling = piece.royal() && rank_of(move.to) == rank_of(*move.from) &&
                               std::abs(file_of(move.to) - file_of(*move.from)) == 2;
    if (like_castling) return {"CASTLE-1", "PIECE-3"};
    return piece.royal() ? Rules{rule_of_piece(piece), "CHECK-1"} : Rules{rule_of_piece(piece)};
}

Rules rules_of_refusal(const Position& position, Move move, Refusal refusal) {
    Rules stated{std::string(reason_for(refusal).rule)};
    if (!move.from) return refusal == Refusal::LeavesCheck ? Rules{"DROP-6"} + stated : stated;
    const Board& board = position.board;
    const Token piece = board[*move.from];
    if (refusal == Refusal::OutOfReach) {
        if (has_trait(position, move, Trait::DoubleStep)) return {"PIECE-14"};
        const bool aside = kind_of(piece) == Kind::Foot && file_of(move.to) != file_of(*move.from) && !board[move.to];
        const bool beside_a_soldier = (around(move.to).steps & board.of(Kind::Foot) & ~board.of(piece.side())) != 0;
        return Rules{rule_of_piece(piece)} + (aside && beside_a_soldier ? Rules{"EP-1", "EP-2"} : Rules{});
    }
    if (refusal == Refusal::NoCastlingRight && (board.of(Kind::Rook) & board.of(Prefix::Minus)) != 0)
        return stated + Rules{"CASTLE-3", "CASTLE-4"};
    if (refusal != Refusal::LeavesCheck) return stated;
    if (has_trait(position, move, Trait::EnPassant)) return stated + Rules{"EP-3"};
    const Bitboard generals = board.of(Kind::General) & ~board.of(piece.side());
    const bool faces_general = piece.royal() && (generals & (around(move.to).file | around(move.to).rank)) != 0;
    return stated + (faces_general ? Rules{"CHECK-4", "CHECK-1"} : Rules{"CHECK-1"});
}

Rules rules_of_marker(const Position& before, Square square, Token right, Token wrong) {
    if (right.royal()) return {"MARK-2"};
    if (kind_of(right) == Kind::Foot) {
        if (right.prefix() == Prefix::Plus || wrong.prefix() == Prefix::Plus)
            return {before.board[square] ? "MARK-3" : "DROP-2", "MARK-3"};
        return before.board[square] ? Rules{"MARK-5"} : Rules{"MARK-4", "EP-2", "CHECK-3"};
    }
    if (kind_of(right) != Kind::Rook) return {"MARK-1"};
    if (right.prefix() != Prefix::None && wrong.prefix() != Prefix::None) return {"MARK-7", "CASTLE-4", "CASTLE-3"};
    return before.board[square].prefix() == Prefix::Plus || before.board[square].prefix() == Prefix::Minus
               ? Rules{"MARK-6"}
               : Rules{"MARK-8", "MARK-6"};
}

}  // namespace

Rules rules_of_content(const Position& position, std::string_view content) {
    const auto move = parse_move(content);
    if (!move) return {std::string(reason_for(move.error()).rule)};
    const auto judged = judge_move(position, *move);
    if (!judged) return rules_of_refusal(position, *move, judged.error());
    const bool respelled = content != to_content(*move) && move->actor != Actor::Unknown;
    return respelled ? Rules{"MOVE-1"} : rules_of_legal_move(position, *move);
}

Rules rules_of_status(const Position& position, std::string_view wrong_status) {
    const std::string_view right_status = name(classify(position));
    const auto involves = [&](std::string_view status) { return right_status == status || wrong_status == status; };
    const bool holds_pieces = !position.hands.all().empty();
    if (involves("nomove")) return {"TERM-2", "SET-3"};
    if (involves("insufficient") && !involves("ongoing")) return {"TERM-1"};
    if (involves("insufficient")) {
        const Variant variant = position.pairing[Seat::First];
        return {variant == position.pairing[Seat::Second] ? "DEAD-" + std::to_string(static_cast<int>(variant) + 1)
                                                          : "DEAD-4",
                "TERM-5"};
    }
    Rules rules{involves("checkmate") ? "TERM-3" : "TERM-4"};
    if (const std::vector<Move> moves = legal_moves(position); !moves.empty())
        return rules + rules_of_legal_move(position, moves.front());
    return holds_pieces ? rules + Rules{position.hands[position.to_move].empty() ? "DROP-1" : "DROP-5", "DROP-1"}
                        : rules;
}

Rules rules_of_effect(const Position& before, Move move, std::string_view wrong_feen) {
    const auto wrong = parse_feen(wrong_feen);
    if (!wrong) return {std::string(wrong.error().reason.rule), "FEEN-11"};
    const Position right = play(before, move);
    const auto is = [&](Trait trait) { return has_trait(before, move, trait); };
    if (wrong->to_move != right.to_move || wrong->pairing != right.pairing) return {"FEEN-8"};
    Rules markers;
    for (const Square square : Squares{right.board.occupied() | wrong->board.occupied()}) {
        const Token token = right.board[square];
        if (token == wrong->board[square]) continue;
        if (token.with(Prefix::None) == wrong->board[square].with(Prefix::None)) {
            markers = markers + rules_of_marker(before, square, token, wrong->board[square]);
            continue;
        }
        if (is(Trait::Castling)) return {"CASTLE-5"};
        if (is(Trait::Drop)) return {"DROP-2"};
        if (is(Trait::Sideways) && !is(Trait::Capture)) return {"EP-3"};
        return is(Trait::EnPassant) || is(Trait::Promotion) ? rules_of_legal_move(before, move)
                                                            : Rules{"MOVE-6", "PROMO-1", "CASTLE-1"};
    }
    if (wrong->hands == right.hands) return is(Trait::Drop) ? markers + Rules{"MARK-1", "DROP-2"} : markers;
    if (is(Trait::Drop)) return {"DROP-2"};
    if (!is(Trait::Capture)) return {"FEEN-5"};
    if (before.pairing[before.to_move] != Variant::Ogi) return {"CAPT-2", "CAPT-1"};
    return {before.pairing[opponent(before.to_move)] == Variant::Ogi ? "CAPT-3" : "CAPT-4", "CAPT-1"};
}

Rules blame(const abi::LegalMoves& request, Disagreement responses) {
    const auto right = responses.expected.at("moves").get<std::vector<std::string>>();
    auto wrong = responses.actual.at("moves").get<std::vector<std::string>>();
    std::ranges::sort(wrong);
    wrong.erase(std::unique(wrong.begin(), wrong.end()), wrong.end());
    std::vector<std::string> differing;
    std::ranges::set_symmetric_difference(right, wrong, std::back_inserter(differing));
    const Rules odd = rules_of_oddities(request.position);
    if (differing.empty()) return odd + Rules{"SET-1"};
    if (wrong.empty() && is_dead(request.position)) return {"SET-2"};
    const auto move = parse_move(differing.front());
    if (move && to_content(*move) != differing.front()) return {"MOVE-4"};
    return odd + rules_of_content(request.position, differing.front()) + Rules{"SET-1"};
}

Rules blame(const abi::Apply& request, Disagreement responses) {
    const Rules odd = rules_of_oddities(request.position);
    const auto [expected, actual] = responses;
    if (error_code(expected) || error_code(actual)) return odd + rules_of_content(request.position, request.move);
    const Move move = *parse_move(request.move);
    if (expected.at("position") != actual.at("position"))
        return odd + rules_of_effect(request.position, move, actual.at("position").get<std::string>());
    if (expected.at("irreversible") != actual.at("irreversible")) return {"HIST-1"};
    if (expected.at("status") == actual.at("status")) return {};
    return odd + rules_of_status(play(request.position, move), actual.at("status").get<std::string>());
}

Rules blame(const abi::Classify& request, Disagreement responses) {
    if (responses.expected.at("status") == responses.actual.at("status")) return {};
    return rules_of_oddities(request.position) +
           rules_of_status(request.position, responses.actual.at("status").get<std::string>());
}

}  // namespace sanki
