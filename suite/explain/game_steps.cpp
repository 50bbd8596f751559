#include "suite/explain/game_steps.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/position/play.hpp"
#include "suite/systems/kernel/explanation/phrases.hpp"
#include "suite/verify/instants.hpp"
#include "suite/verify/wording.hpp"

namespace sanki {
namespace {

using nostr::to_utc;

constexpr std::string_view flag_fallen = "out of time";

/// "4:53"
std::string clock_face(Seconds left) {
    const std::int64_t seconds = left.count();
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

class StepWriter {
  public:
    StepWriter(const nostr::Judgement& judgement, const nostr::GameReport& report)
        : judgement_(judgement),
          report_(report),
          session_(judgement.map_session(report.id).session),
          replay_(session_) {}

    std::vector<GameStep> write() && {
        const Terms& terms = session_.terms;
        const std::string fresh = face_of(fresh_clock(terms.time_control));
        steps_.push_back({"Start", "The start", terms.start, terms.position, {{fresh, fresh}}, {}, Seat::First});
        for (std::size_t played = 0; played < report_.moves.size(); ++played) add_move(played);
        const auto& outcome = report_.game->outcome;
        add_ending(outcome ? outcome->cutoff : report_.outlook->at);
        for (const nostr::Remark& remark : report_.uncounted) add_loss(remark);
        return std::move(steps_);
    }

  private:
    std::string face_of(const Clock& clock) const {
        const bool has_periods = session_.terms.time_control.size() > 1;
        return clock_face(clock.remaining) + (has_periods ? fmt::format(" in period {}", clock.period + 1) : "");
    }

    void add_move(std::size_t played) {
        const Link& link = replay_.chain()[played];
        const Seat mover = seat_after(played);
        const Instant since = played == 0 ? session_.terms.start : replay_.chain()[played - 1].anchor;
        const std::string move = phrases::of(link.move);
        GameStep step{move,
                      fmt::format("Move {} of {}: {}", step_of(std::ssize(steps_)), name(mover), move),
                      link.timing,
                      play(steps_.back().position, link.move),
                      {{face_of(link.clocks[Seat::First]), face_of(link.clocks[Seat::Second])}},
                      link.move,
                      opponent(mover)};
        step.notes.push_back(link.timing < since ? "It was a premove, and cost no time."
                                                 : fmt::format("It took {} s.", (link.timing - since).count()));
        if (link.ply->draw) step.notes.emplace_back("It offers a draw.");
        if (const Instant deadline = replay_.deadline_after(played); link.timing > deadline) {
            step.clocks[mover] = flag_fallen;
            step.notes.push_back(
                fmt::format("It came too late: {} had until {} (CHAIN-3).", name(mover), to_utc(deadline)));
        }
        steps_.push_back(std::move(step));
    }

    void add_ending(Instant cutoff) {
        const auto state = replay_.state_at(cutoff).value();
        if (const auto* ended = std::get_if<Terminal>(&state.end)) {
            steps_.back().on_move.reset();
            steps_.back().decides = true;
            steps_.back().notes.push_back(
                fmt::format("It ends the game, whoever concludes (VERDICT-2): {}.", nostr::in_words(ended->verdict)));
        }
        const GameStep& last = steps_.back();
        GameStep step{
            "Open",      "No right Conclusion has ended the game", cutoff, last.position, last.clocks, last.move,
            last.on_move};
        const Instant deadline = replay_.deadline_after(state.chain.size());
        if (step.on_move && cutoff >= session_.terms.start)
            step.clocks[*step.on_move] = cutoff > deadline ? std::string(flag_fallen) : clock_face(deadline - cutoff);
        if (const auto& outcome = report_.game->outcome) {
            step.label = "Conclusion";
            step.title =
                fmt::format("Conclusion of {}: {}", name(*report_.concluded_by), nostr::in_words(outcome->verdict));
            step.decides = !last.decides;
            if (step.decides) step.notes.push_back(ground_of(outcome->verdict, deadline));
            step.notes.emplace_back("It is the earliest right Conclusion, so nothing later counts (C3425-16).");
        } else {
            step.notes = prospects_of(*report_.outlook);
        }
        steps_.push_back(std::move(step));
    }

    /// For a game that did not end with a move.
    static std::string ground_of(const Verdict& verdict, Instant deadline) {
        if (verdict.status == Status::Agreement) return "It accepts the draw that the last move offered (VERDICT-3).";
        if (verdict.status == Status::Timeout)
            return fmt::format("No move of {} counts by {}, when time ran out (VERDICT-4).", name(*verdict.loser),
                               to_utc(deadline));
        return "There was no ending, no offer to accept and no expired clock, so to conclude was to resign "
               "(VERDICT-5).";
    }

    /// A Ply goes with the half-move that it competed for, if that was played. All else goes with the last step.
    void add_loss(const nostr::Remark& remark) {
        std::size_t place = steps_.size() - 1;
        std::optional<std::int64_t> date;
        if (const auto* conclusion = find(judgement_.bag().conclusions, remark.id))
            date = conclusion->second.created_at;
        if (const auto* ply = find(judgement_.bag().plies, remark.id)) {
            date = ply->second.created_at;
            const auto seat = session_.terms.seat_of(ply->second.signer);
            const auto& record = ply->second.record;
            if (seat && record && record->step <= std::uint64_t{max_step})
                place = std::min(
                    place, static_cast<std::size_t>(half_move_of(*seat, static_cast<std::int64_t>(record->step))));
        }
        std::string event = subject_of(remark, report_.session);
        if (date) {
            const auto timing = judgement_.timing_of(remark.id, *date, report_.session->terms.designation);
            if (timing) event += ", at " + to_utc(*timing);
        }
        steps_[place].losses.push_back({std::move(event), nostr::ground_of(remark)});
    }

    const nostr::Judgement& judgement_;
    const nostr::GameReport& report_;
    Session session_;
    Replay replay_;
    std::vector<GameStep> steps_;
};

}  // namespace

std::vector<GameStep> steps_of(const nostr::Judgement& judgement, const nostr::GameReport& report) {
    return StepWriter(judgement, report).write();
}

}  // namespace sanki
