#include "properties/kernel/generators/position/lead_in.hpp"

#include <algorithm>

#include "engine/position/legality.hpp"
#include "engine/position/movement.hpp"
#include "engine/position/regular.hpp"
#include "engine/position/status.hpp"
#include "properties/kernel/generators/position/composer.hpp"
#include "properties/kernel/generators/position/motifs.hpp"

namespace sanki {
namespace {

enum class Manner : std::uint8_t { Any, Quiet, Capture };

struct Retraction {
    Position before;
    Move move;
};

/// A piece that could have moved last: one that gives check, as a rule.
std::optional<Square> pick_last_mover(const Position& after, Random& random, Manner manner) {
    const Board& board = after.board;
    const Seat mover = opponent(after.to_move);
    Bitboard pieces = board.of(mover) & ~(board.of(Kind::Rook) & ~board.of(Prefix::None));
    if (manner == Manner::Quiet) pieces &= ~board.of(Kind::Foot);
    const Square throne = first_square(board.royals() & board.of(after.to_move));
    const Bitboard checkers = attackers(board, after.pairing, mover, throne, board.occupied()) & pieces;
    if (checkers != 0 && random.percent(80)) pieces = checkers;
    return pieces == 0 ? std::nullopt : std::optional(pick_square(random, pieces));
}

/// A guess, which is often illegal.
std::optional<Retraction> guess_retraction(const Position& after, Random& random, Manner manner) {
    const auto to = pick_last_mover(after, random, manner);
    if (!to) return std::nullopt;
    const Seat mover = opponent(after.to_move);
    const Variant variant = after.pairing[mover];
    const VariantRules& rules = rules_of(variant);
    Retraction guess{after, {std::nullopt, *to}};
    Board& board = guess.before.board;
    guess.before.to_move = mover;
    Token token = board.take(*to).with(Prefix::None);

    const auto is_among = [&](std::string_view letters) {
        return letters.find(token.letter()) != std::string_view::npos;
    };
    if (manner == Manner::Any && is_among(rules.drops) && random.percent(25)) {
        guess.before.hands.add(mover, token);
        guess.move.actor = actor_for(variant, token.letter());
        return guess;
    }
    if (manner == Manner::Any && rank_of(*to) == last_rank(mover) && is_among(rules.promotions) && random.percent(40)) {
        guess.move.actor = actor_for(variant, token.letter());
        token = Token(rules.foot_soldier, mover);
    }
    const Kind kind = kind_of(token);
    const bool steps = kind == Kind::Foot || kind == Kind::Tokin;
    Bitboard origins = (steps ? around(*to).steps : reach(after.board, variant, *to)) & ~board.occupied();
    if (kind == Kind::Foot) origins &= ~end_ranks;
    if (origins == 0) return std::nullopt;
    guess.move.from = pick_square(random, origins);
    board.put(*guess.move.from, token);

    if (manner == Manner::Capture || (manner == Manner::Any && random.percent(is_dead(after) ? 100 : 30))) {
        const std::string_view victims = common_letters(after.pairing[after.to_move]);
        board.put(*to, Token(random.pick(victims.substr(holds(end_ranks, *to) ? 1 : 0)), after.to_move));
    }
    return guess;
}

bool leads_on(Retraction& guess, Manner manner) {
    Position& before = guess.before;
    if (piece_count(before) >= max_pieces || is_dead(before)) return false;
    if (in_check(before.board, before.pairing, opponent(before.to_move))) return false;
    // A check can be hard to take back in its turn, and a long lead-in cannot afford a dead end.
    if (manner != Manner::Any && in_check(before.board, before.pairing, before.to_move)) return false;
    before = with_regular_markers(before);
    return judge_move(before, guess.move).has_value();
}

Manner manner_at(int distance_from_end, int quiet_tail) {
    if (quiet_tail == 0) return Manner::Any;
    const int before_tail = distance_from_end - quiet_tail;
    return before_tail >= 0 && before_tail % 80 == 0 ? Manner::Capture : Manner::Quiet;
}

}  // namespace

void lead_in(Setup& setup, Random& random, int length, int quiet_tail) {
    if (!is_regular(setup.position)) return;
    std::vector<Move> backwards;
    // The boards are compared exactly, so that a plan means the same on every platform.
    std::vector<std::array<Bitboard, 2>> visited;
    for (int tries = 0; std::ssize(backwards) < length && tries < 40; ++tries) {
        // A dead position is reached by a capture, whatever the tail should be.
        const Manner manner =
            is_dead(setup.position) ? Manner::Any : manner_at(static_cast<int>(backwards.size()), quiet_tail);
        auto guess = guess_retraction(setup.position, random, manner);
        if (!guess || !leads_on(*guess, manner)) continue;
        const std::array outline{guess->before.board.of(Seat::First), guess->before.board.of(Seat::Second)};
        const auto recent = std::span(visited).last(std::min<std::size_t>(visited.size(), 100));
        if (std::ranges::count(recent, outline) > (tries < 20 ? 0 : 1)) continue;
        visited.push_back(outline);
        backwards.push_back(guess->move);
        setup.position = guess->before;
        tries = 0;
    }
    setup.script.insert(setup.script.begin(), backwards.rbegin(), backwards.rend());
}

}  // namespace sanki
