// The steps of a scene that wait for the client, and what it is blamed for if they wait in vain.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/position/legality.hpp"
#include "suite/live/play/scene_run.hpp"

namespace sanki::live {
namespace {

constexpr Span between_orders{1500};

bool is_a_move(const Attempt& attempt, const Turn& turn) {
    if (!attempt.is(nostr::EventKind::Ply)) return false;
    const auto ply = nostr::read_ply(*attempt.event);
    return ply && std::cmp_equal(ply->step, turn.step) && judge_content(turn.position, ply->content);
}

}  // namespace

bool SceneRun::found() {
    was_founded_in_outage_ = is_in_outage_;
    if (log_.session) return true;
    if (step().how == "expired" || step().how == "forged") return true;
    const Attempt* attempt = last_attempt(nostr::EventKind::GameSession);
    if (attempt == nullptr) {
        const Span limit = scene_->is_probe ? context_->reaction_time() + Seconds{2} : patience();
        return now_ >= std::max(*step_began_, *context_->ready_since) + limit &&
               skip("it did not accept the challenge");
    }
    if (next_ + 1 < scene_->steps.size() && scene_->steps[next_ + 1].act == Act::Drop) return true;
    // A Game Session that founds nothing is the referee's to find.
    if (!has_waited(patience())) return false;
    if (!attempt->was_refused) return skip("its Game Session founded no game");
    return give_up({"LIVE-15", "GEN-3"}, "sign its Game Session again after it was refused");
}

bool SceneRun::settle() {
    const auto outcome = log_.session ? log_.truth().outcome(*log_.session) : std::nullopt;
    const auto is_recent = [&](const Entry& entry) {
        return precedes_the_step(entry) && now_ < *entry.since + log_.grace();
    };
    if (std::ranges::any_of(log_.entries, is_recent) || (outcome && now_ < outcome->cutoff + log_.grace()))
        return false;
    const auto is_known_outcome = [&](const Entry& entry) {
        return outcome && entry.event().id == outcome->id && log_.must_know(entry, now_);
    };
    // A client need not follow a game that is over, or that it cannot verify.
    const bool is_followed = log_.truth().replay() != nullptr && std::ranges::none_of(log_.entries, is_known_outcome);
    // A client that lags behind would otherwise pass, unseen, every scene in which it must do nothing.
    const bool lags =
        context_->reads_games && now_ < std::min(first_read_.value_or(now_) + log_.grace(), began_ + patience());
    if (is_followed && lags) return false;
    if (is_followed && informed_at().value_or(Time::max()) > now_) return false;
    if (!context_->is_controlled || !outcome || (shown() != nullptr && shown()->is_concluded())) return true;
    // One that was started again need not bring up a finished game.
    if (shown() == nullptr && !log_.kills.empty()) return has_waited(context_->reaction_time());
    return has_waited(patience()) &&
           give_up({"LIVE-8", "C3425-16"}, "show the game as concluded, although it had a canonical Conclusion");
}

bool SceneRun::await_attempt() {
    const auto awaited = relay_faults_.awaited();
    if (!awaited) return true;
    if (awaited == nostr::EventKind::Ply) return await_answer();
    return has_waited(context_->reaction_time() + Seconds{2}) &&
           skip("it published nothing for the relay to mishandle");
}

bool SceneRun::await_answer() {
    const std::optional<Turn> turn = log_.truth().turn();
    const bool is_due = turn && turn->seat == log_.seat && second_of(now_) <= turn->deadline && !has_moved(*turn);
    if (!is_due || may_hold_it_over()) {
        const bool was_prompt = awaits_move_ && !was_founded_in_outage_ && relay_faults_.last_fault() == Time{};
        if (was_prompt && !log_.attempts.empty()) context_->reactions.push_back(now_ - *step_began_);
        awaits_move_ = false;
        return true;
    }
    awaits_move_ = true;
    keep_ordering_a_move();
    if (scene_->is_probe && log_.attempts.empty()) {
        return now_ >= std::max(*step_began_, *context_->ready_since) + context_->reaction_time() + Seconds{2} &&
               skip("it does not take up games that start in this way");
    }
    if (now_ < turn->anchor + patience() || !has_waited(patience())) return false;
    const Attempt* attempt = last_attempt(nostr::EventKind::Ply);
    if (attempt != nullptr && attempt->was_refused && is_a_move(*attempt, *turn))
        return give_up({"LIVE-15", "GEN-3"}, "get its Ply accepted after it was refused");
    return give_up({"LIVE-3"}, fmt::format("play step {}, although the game was open and it was on move", turn->step));
}

bool SceneRun::await_conclusion() {
    const View& truth = log_.truth();
    if (truth.replay() == nullptr || may_hold_it_over()) return true;
    const Attempt* attempt = last_attempt(nostr::EventKind::Conclusion);
    if (attempt != nullptr && attempt->was_refused && truth.is_terminal())
        return has_waited(patience()) && give_up({"LIVE-15", "GEN-3"}, "conclude again after it was refused");
    if (!truth.is_terminal()) {
        if (!has_waited(context_->reaction_time() + Seconds{2})) return false;
        return scene_->steps[next_ - 1].act != Act::Order || !context_->is_controlled || attempt != nullptr ||
               skip("it did not act on its user's order");
    }
    if (attempt == nullptr && informed_at() && now_ >= *informed_at() && now_ >= last_order_ + (2 * between_orders))
        order("claim_ending");
    const Instant ended = truth.replay()->chain().back().anchor;
    if (now_ < ended + patience() || !has_waited(patience())) return false;
    // A Ply that came too late ends the game on the clock, not on the board.
    return truth.verdict_at(log_.seat, ended)->status == Status::Timeout ||
           give_up({"LIVE-5", "DUTY-5"}, "conclude, although the board was terminal", Level::Advisory);
}

/// An order may come before the client has taken in the position, so it is repeated. A refused Ply is for the client
/// to send again.
void SceneRun::keep_ordering_a_move() {
    constexpr Span head_start{300};
    const auto informed = informed_at();
    if (!informed || now_ < *informed - log_.grace() + head_start || now_ < last_order_ + between_orders) return;
    const Attempt* attempt = last_attempt(nostr::EventKind::Ply);
    const bool was_refused = attempt != nullptr && attempt->was_refused && attempt->at > *context_->ready_since &&
                             is_a_move(*attempt, *log_.truth().turn());
    if (!was_refused) order("move");
}

/// What comes later is the client's own doing, which must not let it draw a wait out for ever.
bool SceneRun::precedes_the_step(const Entry& entry) const { return entry.since && *entry.since <= *step_began_; }

std::optional<Time> SceneRun::informed_at() const {
    Time informed;
    for (const Entry& entry : log_.entries) {
        if (entry.is_noise || !precedes_the_step(entry) || entry.acknowledged) continue;
        if (!entry.stored->reached) return std::nullopt;
        informed = std::max(informed, entry.stored->reached->at + log_.grace());
    }
    return informed;
}

bool SceneRun::has_waited(Span span) const {
    const auto informed = informed_at();
    return informed && now_ >= std::max({*step_began_, *informed - log_.grace(), relay_faults_.last_fault(),
                                         *context_->ready_since}) +
                                   std::max(span, log_.grace());
}

/// After a fault of the relay, a client may have a timeout of its own to sit out.
Span SceneRun::patience() const {
    return context_->tolerance.patience * (relay_faults_.last_fault() == Time{} ? 1 : 2);
}

bool SceneRun::may_hold_it_over() const {
    return log_.truth().outcome(*log_.session) || !log_.outcomes_seen_by(now_, *log_.session).empty();
}

/// Its move may be on the relay and yet not in the chain, if the slot is full of junk (SEL-4).
bool SceneRun::has_moved(const Turn& turn) const {
    return std::ranges::any_of(log_.entries, [&](const Entry& entry) {
        return entry.acknowledged && intended_session(entry.event()) == log_.session &&
               is_a_move({.at = now_, .event = entry.event()}, turn);
    });
}

bool SceneRun::give_up(std::vector<std::string> rules, const std::string& what, Level level) {
    const bool may_be_a_symptom = rules.front() != "LIVE-15" && level == Level::Required;
    overdue_ = {
        now_,
        std::move(rules),
        fmt::format("In {:.0f} s it did not {}.", std::chrono::duration<double>(now_ - *step_began_).count(), what),
        may_be_a_symptom,
        false,
        level};
    return true;
}

bool SceneRun::skip(std::string because) {
    skipped_because_ = std::move(because);
    return true;
}

}  // namespace sanki::live
