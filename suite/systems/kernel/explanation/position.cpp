#include "suite/systems/kernel/explanation/position.hpp"

#include <fmt/format.h>

#include <map>

#include "engine/position/attacks.hpp"
#include "engine/position/feen.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "engine/position/regular.hpp"
#include "engine/position/status.hpp"
#include "suite/systems/kernel/explanation/phrases.hpp"

namespace sanki {
namespace {

Reason dead_position_reason(Pairing pairing) {
    if (pairing[Seat::First] != pairing[Seat::Second]) return {"DEAD-4", "only royals are left, and nothing to drop"};
    if (pairing[Seat::First] == Variant::Chess) return {"DEAD-1", "the pieces left cannot mate"};
    return {"DEAD-3", "only the Generals are left"};
}

std::string status_line(const Position& position) {
    const PositionStatus status = classify(position);
    const auto reason = [&]() -> Reason {
        switch (status) {
            case PositionStatus::NoMove: return {"TERM-2", "there is no pseudo-legal move, and check does not matter"};
            case PositionStatus::Checkmate: return {"TERM-3", "there is no legal move, in check"};
            case PositionStatus::Stalemate: return {"TERM-4", "there is no legal move, and no check"};
            case PositionStatus::Insufficient: return dead_position_reason(position.pairing);
            case PositionStatus::Ongoing: break;
        }
        return {"TERM-6", "there is a legal move, and the position is not dead"};
    };
    return fmt::format("The status is {}: {}.", name(status), phrases::of(reason()));
}

Explanation bare_explanation(const Position& position) {
    const Seat mover = position.to_move;
    Explanation explanation{diagram_of(position), {}, {}};
    explanation.lines.push_back(fmt::format("In {}, {} ({} case) is to move{}.", name(position.pairing), name(mover),
                                            mover == Seat::First ? "upper" : "lower",
                                            in_check(position.board, position.pairing, mover) ? " and in check" : ""));
    if (!is_regular(position))
        explanation.lines.emplace_back("The position is not regular, so the ODD rules may apply.");
    return explanation;
}

/// Adds a heading, and under it the moves on as many lines as they need.
void list_moves_under(std::string heading, const std::vector<Move>& moves, std::vector<std::string>& account) {
    constexpr std::size_t line_length = 90;
    account.push_back(std::move(heading));
    for (const Move move : moves) {
        if (account.back().size() > line_length) account.emplace_back(" ");
        account.back().append(" ").append(phrases::of(move));
    }
}

/// The moves that are refused for something other than where the pieces stand and how they move.
std::map<Refusal, std::vector<Move>> near_misses(const Position& position) {
    std::map<Refusal, std::vector<Move>> misses;
    const auto note = [&](Move move) {
        auto judged = judge_move(position, move);
        if (!judged && judged.error() == Refusal::PromotionUnnamed)
            judged = judge_move(position, {move.from, move.to, Actor::Knight});
        if (!judged) misses[judged.error()].push_back(move);
    };
    for (const Square from : Squares{position.board.of(position.to_move)}) {
        for (const Square to : Squares{~position.board.of(position.to_move)}) note({from, to});
    }
    for (const char letter : rules_of(Variant::Ogi).drops) {
        for (const Square to : Squares{~position.board.occupied()})
            note({std::nullopt, to, actor_for(Variant::Ogi, letter)});
    }
    for (const Refusal plain : {Refusal::OutOfReach, Refusal::NotInHand}) misses.erase(plain);
    return misses;
}

}  // namespace

Diagram diagram_of(const Position& position) {
    Diagram diagram{8, 8, {}, to_feen(position)};
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            const Token token = position.board[square_at(file, rank)];
            diagram.cells.push_back({token ? name(token) : "", static_cast<int>(token.side())});
        }
    }
    return diagram;
}

Explanation position_explanation(const Position& position) {
    Explanation explanation = bare_explanation(position);
    explanation.lines.push_back(status_line(position));
    const std::vector<Move> moves = legal_moves(position);
    if (!moves.empty())
        list_moves_under(fmt::format("Legal moves, {} in all (SET-1):", moves.size()), moves, explanation.lines);
    for (const auto& [refusal, refused] : near_misses(position)) {
        list_moves_under(fmt::format("Illegal, as {}:", phrases::of(reason_for(refusal))), refused, explanation.lines);
    }
    return explanation;
}

Explanation move_explanation(const Position& position, std::string_view content) {
    Explanation explanation = bare_explanation(position);
    const std::string move = phrases::of_content(content);
    const auto applied = apply_content(position, content);
    if (!applied) {
        explanation.lines.push_back(fmt::format("{} is illegal: {}.", move, phrases::of(reason_for(applied.error()))));
        return explanation;
    }
    explanation.lines.push_back(
        fmt::format("{} is legal, and {}irreversible (HIST-1).", move, applied->irreversible ? "" : "not "));
    explanation.lines.push_back("It gives " + to_feen(applied->position));
    explanation.lines.push_back(status_line(applied->position));
    return explanation;
}

}  // namespace sanki
