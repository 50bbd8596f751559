#include "properties/kernel/generators/position/player.hpp"

#include <algorithm>

#include "engine/position/attacks.hpp"
#include "engine/position/legal_targets.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "engine/position/status.hpp"
#include "engine/session/session.hpp"
#include "properties/kernel/generators/position/composer.hpp"

namespace sanki {
namespace {

/// By how many squares a move brings the board nearer to `home`, markers aside.
int homeward_gain(const Position& position, const Board& home, Move move) {
    const auto bare = [](Token token) { return token ? token.with(Prefix::None) : token; };
    const auto gain = [&](Square square, Token after) {
        return int{bare(after) == bare(home[square])} - int{bare(position.board[square]) == bare(home[square])};
    };
    if (move.from) return gain(*move.from, {}) + gain(move.to, position.board[*move.from]);
    const bool refills = home[move.to] && home[move.to].side() == position.to_move &&
                         actor_for(Variant::Ogi, home[move.to].letter()) == move.actor;
    // A piece dropped where it cannot be taken would never leave the board again.
    const bool can_be_taken = is_attacked(position.board, position.pairing, opponent(position.to_move), move.to);
    if (refills) return 1;
    return can_be_taken ? -1 : -3;
}

}  // namespace

choice::Run draw_run(Random& random, Style style, std::size_t length) {
    return {.style = style,
            .length = length,
            .pick = random.byte(),
            .pace = Byte(random.byte()),
            .seed = random.bytes<3>()};
}

Player::Player(Setup setup) : history_(setup.position), script_(std::move(setup.script)) {
    legal_.reserve(64);
    played_.reserve(64);
}

std::span<const Move> Player::legal() {
    if (!listed_) list_legal_moves(position(), legal_);
    listed_ = true;
    return legal_;
}

std::optional<Move> Player::scripted() const {
    return length() < script_.size() ? std::optional(script_[length()]) : std::nullopt;
}

std::optional<Move> Player::aim(Trait trait, std::size_t pick) {
    if (const auto move = scripted(); move && trait == Trait::Any && pick == 0 && judge_move(position(), *move))
        return move;
    if (const auto move = pick_move(position(), legal(), trait, pick)) return move;
    return pick_move(position(), legal(), Trait::Any, pick);
}

void Player::play(Move move) {
    if (!is_playable(position(), move)) {
        game_over_ = true;
        return;
    }
    game_over_ |= history_.advance(move).has_value();
    played_.push_back(move);
    listed_ = false;
}

void Player::start_run(const choice::Run& run) {
    run_ = {run.style, length(), run.length, run.pick, dice_of(run), position().board};
}

std::optional<Move> Player::next_of_run() {
    const bool has_own_length = run_.style == Style::Script || run_.style >= Style::ToLimit;
    if (game_over_ || (!has_own_length && length() - run_.start >= run_.length)) return std::nullopt;
    switch (run_.style) {
        case Style::Script: return length() + run_.length % 4 < script_.size() ? aim(Trait::Any, 0) : std::nullopt;
        case Style::Random: return random_move();
        case Style::Lively: return lively_move();
        case Style::Shuttle: return shuttle_move();
        case Style::Homing: return homing_move();
        case Style::Helpmate: return helpmate_move();
        case Style::ToLimit:
            // An ōgi side's drops keep the counter running while its captures do not, so the run needs an end.
            if (history_.quiet_moves() + run_.length % 16 >= move_limit || length() - run_.start > 150) break;
            return wandering_move(false);
        case Style::ToCap:
            if (length() + run_.length % 16 >= move_cap) break;
            // With the last reset on half-move 500 the move limit falls on the cap.
            return wandering_move((length() + 1) % 50 == 0 && length() < (run_.pick % 2 == 0 ? 550U : 500U));
    }
    return std::nullopt;
}

/// A piece and then its square, which costs far less than listing every move. Drops and promotions come from the list.
std::optional<Move> Player::random_move() {
    const Board& board = position().board;
    const Seat us = position().to_move;
    const bool may_drop = position().pairing[us] == Variant::Ogi && !position().hands[us].empty();
    Bitboard pieces = may_drop && run_.dice.percent(50) ? 0 : board.of(us);
    const LegalTargets legal(position(), Purpose::List);
    while (pieces != 0) {
        const Square from = pick_square(run_.dice, pieces);
        pieces ^= bit(from);
        const Bitboard targets = legal.from(from);
        if ((targets & promotion_squares(board, from)) != 0) break;
        if (targets != 0) return Move{from, pick_square(run_.dice, targets)};
    }
    return aim(Trait::Any, 1 + run_.dice.below(1000));
}

std::optional<Move> Player::lively_move() {
    const std::size_t pick = 1 + run_.dice.below(1000);
    for (const Trait rare : {Trait::EnPassant, Trait::Castling, Trait::Promotion}) {
        const auto move = pick_move(position(), legal(), rare, pick);
        if (move && run_.dice.percent(70)) return move;
    }
    constexpr std::array common{Trait::Any,         Trait::Capture, Trait::DoubleStep,
                                Trait::FootSoldier, Trait::Quiet,   Trait::Drop};
    return aim(run_.dice.pick(common), pick);
}

std::optional<Move> Player::shuttle_move() {
    if (length() >= run_.start + 2) {
        const Move& last = played_[length() - 2];
        const Move back{last.to, last.from.value_or(last.to)};
        if (back.from != back.to && judge_move(position(), back)) return back;
    }
    constexpr std::array traits{Trait::Quiet, Trait::Sideways, Trait::CastlingRightLost, Trait::Check};
    std::vector<Move> reversible;
    for (const Move move : legal()) {
        const bool sideways = has_trait(position(), move, Trait::Sideways) && !position().board[move.to];
        const bool quiet = has_trait(position(), move, Trait::Quiet) && !has_trait(position(), move, Trait::Castling);
        if (sideways || quiet) reversible.push_back(move);
    }
    const std::size_t pick = 1 + run_.dice.below(1000);
    if (const auto move = pick_move(position(), reversible, option(traits, run_.pick), pick)) return move;
    return reversible.empty() ? aim(Trait::Any, pick) : option(reversible, pick);
}

std::optional<Move> Player::homing_move() {
    std::optional<Move> best;
    int best_score = 0;
    for (const Move move : legal()) {
        int gain = homeward_gain(position(), run_.home, move);
        const bool one_way =
            has_trait(position(), move, Trait::FootSoldier) && !has_trait(position(), move, Trait::Sideways);
        if (one_way || (move.from && position().board[move.to] && gain < 0)) gain -= 4;
        // Some noise makes detours, which lose a move.
        const int score = (gain * 16) + run_.dice.between(0, run_.pick % 2 == 0 ? 15 : 40);
        if (!best || score > best_score) {
            best = move;
            best_score = score;
        }
    }
    return best;
}

std::optional<Move> Player::helpmate_move() {
    const std::size_t pick = 1 + run_.dice.below(1000);
    if (const auto ending = pick_move(position(), legal(), Trait::Ending, pick)) return ending;
    for (std::size_t tries = 0; tries < std::min<std::size_t>(legal().size(), 12); ++tries) {
        const Move move = option(legal(), pick + tries);
        if (!is_playable(position(), move)) continue;
        const Position next = sanki::play(position(), move);
        if (pick_move(next, legal_moves(next), Trait::Ending, 0)) return move;
    }
    return aim(run_.dice.percent(50) ? Trait::DoubleStep : Trait::Any, pick);
}

std::optional<Move> Player::wandering_move(bool resets_counter) {
    const std::size_t pick = 1 + run_.dice.below(1000);
    for (std::size_t tries = 0; tries < legal().size(); ++tries) {
        const Move move = option(legal(), pick + tries);
        if (is_irreversible(position(), move) != resets_counter || !is_playable(position(), move)) continue;
        const Position next = sanki::play(position(), move);
        const bool safe =
            !in_check(next.board, next.pairing, next.to_move) && classify(next) == PositionStatus::Ongoing;
        if (safe && history_.occurrences(next) == 0) return move;
    }
    return aim(Trait::Any, pick);
}

}  // namespace sanki
