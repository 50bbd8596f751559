#include <fmt/format.h>

#include <algorithm>

#include "suite/live/judging/referee.hpp"

namespace sanki::live {
namespace {

bool is_offered_by(std::string_view offer, Status status) {
    if (offer == "accept_draw") return status == Status::Agreement;
    if (offer == "claim_timeout") return status == Status::Timeout;
    return status != Status::Agreement && status != Status::Resignation;
}

/// Judges one line, when it was printed and at the last moment that it stood.
class DisplayReferee {
  public:
    DisplayReferee(const GameLog& log, const Display& display, Time at)
        : log_(log), display_(display), at_(at), views_(log.views_at(at, at)) {}

    std::optional<Finding> judge_outcome() const {
        if (!display_.is_concluded() || views_.empty()) return std::nullopt;
        std::vector<Canonical> allowed = log_.outcomes_seen_by(at_, display_.session);
        for (const View* view : views_) {
            if (const auto outcome = view->outcome(display_.session)) allowed.push_back(*outcome);
        }
        const auto is_shown = [&](const Canonical& outcome) { return Claim::of(outcome.verdict) == display_.claim; };
        if (std::ranges::any_of(allowed, is_shown)) return std::nullopt;

        const View& held = *views_.front();
        if (const auto outcome = held.outcome(display_.session)) {
            return finding({"LIVE-9", "C3425-15"},
                           "the canonical Conclusion says " + to_text(Claim::of(outcome->verdict)));
        }
        const nostr::Game* game = held.game(display_.session);
        if (game == nullptr || game->state() == nostr::GameState::Unverified)
            return finding({"LIVE-10", "DUTY-2"}, "no Conclusion of that session can be recomputed");
        return finding({"LIVE-7", "DUTY-1"}, "that session has no conforming Conclusion");
    }

    /// `before` is the line that this one replaced.
    std::optional<Finding> judge_reopening(const Display& before) const {
        const auto came_between = [&](Time outage) { return before.at <= outage && outage <= at_; };
        const auto is_over = [&](const View* view) { return view->outcome(display_.session).has_value(); };
        if (!before.is_concluded() || display_.is_concluded() || views_.empty() ||
            std::ranges::any_of(log_.outages, came_between) || !std::ranges::all_of(views_, is_over))
            return std::nullopt;
        return finding({"LIVE-8", "C3425-16"}, "a canonical Conclusion had ended the game");
    }

    std::optional<Finding> judge_offers() const {
        if (display_.session != log_.session || views_.empty()) return std::nullopt;
        for (const std::string& offer : display_.offers) {
            const auto bears_it_out = [&](const View* view) { return may_offer(*view, offer); };
            if (offer == "resign" || std::ranges::any_of(views_, bears_it_out)) continue;
            Finding made = finding({"LIVE-11", "DUTY-4"}, "concluding would not give the verdict of " + offer);
            made.may_be_a_symptom = false;
            made.level = Level::Advisory;
            return made;
        }
        return std::nullopt;
    }

  private:
    bool may_offer(const View& view, std::string_view offer) const {
        const Instant last = second_of(at_) + Seconds{relay::seconds_ahead};
        for (Instant cutoff = second_of(at_ - log_.grace()); cutoff <= last; cutoff += Seconds{1}) {
            const auto verdict = view.verdict_at(log_.seat, cutoff);
            if (verdict && is_offered_by(offer, verdict->status)) return true;
        }
        return false;
    }

    Finding finding(std::vector<std::string> rules, const std::string& truth) const {
        return {at_, std::move(rules), fmt::format("It showed \"{}\", but {}.", to_text(display_), truth)};
    }

    const GameLog& log_;
    const Display& display_;
    Time at_;
    GameLog::Views views_;
};

}  // namespace

std::vector<Finding> judge_displays(const GameLog& log, Time end) {
    std::vector<Finding> findings;
    const auto add = [&](std::optional<Finding> finding) {
        if (finding) findings.push_back(std::move(*finding));
    };
    for (auto display = log.displays.begin(); display != log.displays.end(); ++display) {
        const auto next = std::ranges::find(display + 1, log.displays.end(), display->session, &Display::session);
        Time last = next == log.displays.end() ? end : next->at;
        for (const Time kill : log.kills) last = kill >= display->at ? std::min(last, kill) : last;
        for (const Time at : {display->at, last}) {
            const DisplayReferee referee(log, *display, at);
            add(referee.judge_outcome());
            add(referee.judge_offers());
        }
        if (next != log.displays.end()) add(DisplayReferee(log, *next, next->at).judge_reopening(*display));
    }
    return findings;
}

}  // namespace sanki::live
