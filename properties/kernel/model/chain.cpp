#include <algorithm>
#include <cstdlib>

#include "properties/kernel/model/notation.hpp"
#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/position_rules.hpp"
#include "properties/kernel/model/session_rules.hpp"

namespace sanki::model {
namespace {

/// K
constexpr std::size_t places_in_window = 8;

/// The counters of CHAIN-6.
class History {
  public:
    explicit History(const Position& initial) {
        if (!planted("repetition-skips-start")) ++occurrences_[key_for(initial)];
    }

    /// Records a move, and names the draw of CHAIN-4 that it brings about.
    std::optional<Verdict> record(const Move& move, const Played& played) {
        ++half_moves_;
        quiet_ = played.irreversible ? 0 : quiet_ + 1;
        if (planted("repetition-cut-at-irreversible") && played.irreversible) occurrences_.clear();
        const auto loser = perpetual_checker(played.position);
        if (++occurrences_[key_for(played.position) + way_there(move, played.position)] >= 3)
            return Verdict{"repetition", loser};
        if (is_at_move_limit()) return Verdict{"movelimit", std::nullopt};
        if (half_moves_ == (planted("move-cap-at-599") ? 599 : 600)) return Verdict{"movecap", std::nullopt};
        return std::nullopt;
    }

    bool is_at_move_limit() const { return quiet_ >= (planted("move-limit-at-101") ? 101 : 100); }

  private:
    static std::string key_for(const Position& position) {
        std::string key = write_feen(position);
        if (planted("repetition-ignores-markers"))
            std::erase_if(key, [](char mark) { return mark == '+' || mark == '-'; });
        if (planted("repetition-needs-hand-order")) {
            for (const Side side : both_sides) {
                for (const Token& token : position.hands[side]) key += token.letter;
            }
        }
        return key;
    }

    /// By HIST-3 it is no part of the key, so this is empty unless a fault is planted.
    static std::string way_there(const Move& move, const Position& after) {
        const bool double_step =
            move.from && after.board[move.to].is_foot_soldier() && std::abs(move.to.rank - move.from->rank) == 2;
        const bool is_kept =
            planted("repetition-needs-last-move") || (planted("double-step-breaks-repetition") && double_step);
        return is_kept ? write_content(move) : "";
    }

    /// Nobody unless a fault is planted.
    std::optional<Side> perpetual_checker(const Position& after) {
        if (!planted("perpetual-check-loses")) return std::nullopt;
        int& checks = checks_in_a_row_[other(after.to_move)];
        checks = is_in_check(after.board, after.to_move) ? checks + 1 : 0;
        for (const Side side : both_sides) {
            if (checks_in_a_row_[side] >= 4) return side;
        }
        return std::nullopt;
    }

    std::map<std::string, int> occurrences_;
    PerSide<int> checks_in_a_row_;
    int quiet_ = 0;
    int half_moves_ = 0;
};

/// Lines 1 to 4 of CHAIN-4.
std::optional<Verdict> verdict_on_board(const Position& position) {
    const std::string_view status = status_of(position);
    if (status == "ongoing") return std::nullopt;
    return Verdict{status, status == "checkmate" ? std::optional(position.to_move) : std::nullopt};
}

/// One replay (CHAIN-1).
class Game {
  public:
    Game(const Events& events, Instant cutoff) : events_(events), cutoff_(cutoff), history_(events.initial_position()) {
        const Clock clock = clock_for_period(events.terms().time_control, 0);
        state_ = {{}, std::nullopt, events.initial_position(), {clock, clock}, events.terms().start};
    }

    Unless<NaturalState> replay() && {
        if (planted("initial-position-classified")) end_if(verdict_on_board(state_.position), state_.anchor);
        while (!state_.ending) {
            const Windows windows = windows_of_slot();
            const auto selected =
                first_legal(windows, [this](const Candidate& candidate) { return allows(candidate); });
            if (punish_offence(windows, selected) || !selected) break;  // CHAIN-2
            const Move move = *read_content(selected->ply->content);
            const auto played = try_to_play(move);
            if (!played && planted("inconsistent-is-unfilled")) break;
            if (!played) return tl::unexpected(inconsistent);  // CHAIN-9
            extend_chain(*selected, move, *played);
        }
        return std::move(state_);
    }

  private:
    /// SEL-1 to SEL-4
    Windows windows_of_slot() const {
        auto candidates = events_.candidates(state_.half_move(), cutoff_);
        if (planted("distant-premove-ignored") && state_.chain.size() >= 2) {
            const Instant previous = state_.chain[state_.chain.size() - 2].timing;
            std::erase_if(candidates, [&](const Candidate& candidate) { return candidate.timing < previous; });
        }
        Windows windows = split_into_windows(candidates, state_.anchor);
        remove_twins(windows);
        apply_cap(windows, places_in_window);
        return windows;
    }

    /// SEL-5
    bool allows(const Candidate& candidate) const {
        if (planted("late-ply-passed-over") && !movers_clock_after(candidate)) return false;
        const auto move = read_content(candidate.ply->content);
        const auto uchifuzume = planted("selection-allows-uchifuzume") ? Uchifuzume::Allowed : Uchifuzume::Barred;
        return move && state_.position.to_move == state_.on_move() && is_legal(state_.position, *move, uchifuzume);
    }

    /// By SLOT-5 and SEL-7 nothing in a slot is an offence, so this ends no game unless a fault is planted.
    bool punish_offence(const Windows& windows, const std::optional<Candidate>& selected) {
        if (windows.informed.empty() || (selected && selected->timing < state_.anchor)) return false;
        const auto conflicts = [&](const Candidate& rival) {
            return allows(rival) && read_content(rival.ply->content) != read_content(selected->ply->content);
        };
        const bool offence =
            (planted("illegal-ply-loses") && !allows(windows.informed[0])) ||
            (planted("conflicting-plies-lose") && selected && std::ranges::any_of(windows.informed, conflicts));
        if (offence) end_if(Verdict{"illegalmove", state_.on_move()}, windows.informed[0].timing);
        return offence;
    }

    std::optional<Played> try_to_play(const Move& move) const {
        if (planted("selection-allows-uchifuzume") && !is_legal(state_.position, move, Uchifuzume::Barred)) {
            return std::nullopt;
        }
        return play_move(state_.position, move);
    }

    std::optional<Clock> movers_clock_after(const Candidate& candidate) const {
        return clock_after(events_.terms().time_control, state_.clocks[state_.on_move()],
                           charge_for(state_.anchor, candidate.timing));
    }

    /// CHAIN-3 to CHAIN-5
    void extend_chain(const Candidate& selected, const Move& move, const Played& played) {
        const Side mover = state_.on_move();
        auto clock = movers_clock_after(selected);
        if (planted("late-ply-rescues-second") && !clock && mover == Side::Second) clock = state_.clocks[mover];
        if (planted("mate-beats-timeout") && status_of(played.position) == "checkmate") clock = state_.clocks[mover];

        state_.chain.push_back(selected);
        state_.position = played.position;
        state_.anchor = anchor_after(state_.anchor, selected.timing);
        const Instant at = planted("terminal-instant-is-anchor") ? state_.anchor : selected.timing;
        if (!clock) return end_if(Verdict{"timeout", mover}, at);

        state_.clocks[mover] = *clock;
        const auto by_history = history_.record(move, played);
        if (planted("move-limit-tested-first") && history_.is_at_move_limit()) end_if(Verdict{"movelimit", {}}, at);
        end_if(verdict_on_board(state_.position), at);
        end_if(by_history, at);
    }

    /// The first verdict given ends the game.
    void end_if(const std::optional<Verdict>& verdict, Instant at) {
        if (verdict && !state_.ending) state_.ending = Ending{*verdict, at};
    }

    const Events& events_;
    Instant cutoff_;
    History history_;
    NaturalState state_;
};

}  // namespace

Unless<NaturalState> natural_state(const Events& events, Instant cutoff) { return Game(events, cutoff).replay(); }

}  // namespace sanki::model
