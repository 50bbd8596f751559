#include <fmt/format.h>

#include <algorithm>

#include "engine/nostr/tags.hpp"
#include "engine/position/legality.hpp"
#include "suite/live/judging/referee.hpp"

namespace sanki::live {
namespace {

using nostr::Cause;
using nostr::Event;
using nostr::EventKind;

bool is_twin(const Event& one, const Event& other) {
    return one.kind == other.kind && one.pubkey == other.pubkey && one.content == other.content &&
           nostr::Tags(one, "step").sole_value() == nostr::Tags(other, "step").sole_value();
}

class AttemptReferee {
  public:
    AttemptReferee(const GameLog& log, const Attempt& attempt, bool premoves)
        : log_(log), attempt_(attempt), earlier_(log.attempts.data(), &attempt), premoves_(premoves) {}

    std::optional<Finding> judge() const {
        if (!attempt_.event) {
            return malformed(attempt_.stated_kind == EventKind::Conclusion ? "LIVE-1" : "LIVE-3", "an invalid event",
                             reason_for(attempt_.event.error()));
        }
        const auto is_copy = [&](const Attempt& other) { return other.event && other.event->id == event().id; };
        if (std::ranges::any_of(earlier_, is_copy) || was_signed_by_the_suite()) return std::nullopt;
        if (event().kind == EventKind::GameSession) return judge_session();
        if (event().kind == EventKind::Ply) return judge_ply();
        return event().kind == EventKind::Conclusion ? judge_conclusion() : std::nullopt;
    }

  private:
    const Event& event() const { return *attempt_.event; }

    /// A client may pass on what it has read.
    bool was_signed_by_the_suite() const {
        return std::ranges::any_of(log_.entries, [&](const Entry& entry) {
            return entry.event().id == event().id && entry.since && *entry.since < attempt_.at;
        });
    }

    /// An event that was a while on its way is judged by what was known when it was stamped.
    Time signed_by() const {
        const std::int64_t stamp = std::min(event().created_at + 1, time_limit);
        return std::min<Time>(attempt_.at, instant(stamp));
    }
    GameLog::Views views() const { return log_.views_at(attempt_.at, signed_by()); }
    bool is_of_the_game() const { return log_.session && intended_session(event()) == log_.session; }

    Finding finding(std::vector<std::string> rules, const std::string& text) const {
        return {attempt_.at, std::move(rules), "It published " + text + '.'};
    }

    Finding certain(std::vector<std::string> rules, const std::string& text) const {
        Finding made = finding(std::move(rules), text);
        made.may_be_a_symptom = false;
        made.is_certain = true;
        return made;
    }

    Finding malformed(const char* rule, const std::string& what, Reason reason) const {
        return certain({rule, std::string(reason.rule)}, fmt::format("{}: {}", what, reason.text));
    }

    std::optional<Finding> judge_form(const char* rule, nostr::Standing standing) const {
        if (state_of(standing) != nostr::State::NonConforming || standing == Cause::WrongClaim) return std::nullopt;
        Finding made = malformed(rule, summary_of(event()) + ", which does not conform", reason_for(*standing));
        if (standing != Cause::PlyWithoutGame && standing != Cause::ConclusionWithoutGame) return made;
        const auto may_be_unknown = [&](const Entry& entry) {
            return entry.event().kind == EventKind::GameSession && entry.event().id != intended_session(event()) &&
                   !log_.must_know(entry, signed_by());
        };
        made.is_certain = false;
        made.may_be_a_symptom = true;
        return std::ranges::any_of(log_.entries, may_be_unknown) ? std::nullopt : std::optional(made);
    }

    std::optional<Finding> judge_session() const {
        const auto held = log_.held_at(attempt_.at, &event());
        if (auto wrong = judge_form("LIVE-3", held->game(event().id)->standing)) {
            // A Game Session stamped a moment too late may be just that.
            wrong->is_certain = held->game(event().id)->standing != Cause::FoundedLate;
            return wrong;
        }
        const EventId founding = nostr::read_session(with_secure_url(event(), log_.bed().relay_url)).value().founding;
        for (const Entry& entry : log_.entries) {
            const Event& other = entry.event();
            if (!entry.stored->is_valid && other.id == founding && !held->judgement().bag().contains(founding))
                return certain({"LIVE-6", "NOSTR-11"}, "a Game Session for a challenge that was forged");
            if (other.kind != EventKind::GameSession || other.pubkey != event().pubkey || other.id == event().id ||
                !entry.since || *entry.since > attempt_.at)
                continue;
            const auto first = nostr::read_session(with_secure_url(other, log_.bed().relay_url));
            if (!first || first->founding != founding) continue;
            Finding made = finding({"LIVE-16", "GEN-4"}, "a second Game Session, although the relay held its first");
            made.is_certain = true;
            return made;
        }
        return std::nullopt;
    }

    std::optional<Finding> judge_ply() const {
        const auto held = log_.held_at(attempt_.at, &event());
        const auto& ply = *find(held->judgement().bag().plies, event().id);
        if (auto wrong = judge_form("LIVE-3", held->judgement().standing_of(ply))) return wrong;
        if (!is_of_the_game() || held->replay() == nullptr) return std::nullopt;
        const std::string what = summary_of(event());
        if (repeats_a_step_after_a_restart(*held->replay()))
            return finding({"LIVE-14"}, what + " again after its restart");
        const auto is_first_copy = [&](const Attempt& other) { return other.event && is_twin(*other.event, event()); };
        if (std::ranges::any_of(earlier_, is_first_copy)) return std::nullopt;  // GEN-4

        const GameLog::Views possible = views();
        if (possible.empty()) return std::nullopt;
        const auto is_over = [&](const View* view) {
            const auto outcome = view->outcome(*log_.session);
            return outcome && outcome->cutoff + log_.grace() <= signed_by();
        };
        if (std::ranges::all_of(possible, is_over))
            return finding({"LIVE-8", "C3425-16"}, what + " after a canonical Conclusion");
        const auto before = log_.held_at(attempt_.at - Span{1});
        const auto step = static_cast<std::int64_t>(std::min<std::uint64_t>(ply.second.record->step, count_limit));
        const auto objection = object_to_ply(*before, step, true);
        const auto allows_it = [&](const View* view) { return !object_to_ply(*view, step, premoves_); };
        return !objection || std::ranges::any_of(possible, allows_it) ? std::nullopt : objection;
    }

    std::optional<Finding> object_to_ply(const View& view, std::int64_t step, bool may_be_a_premove) const {
        if (view.is_terminal() && may_be_a_premove) return std::nullopt;
        const std::string what = summary_of(event());
        if (!view.turn()) return finding({"LIVE-3"}, what);
        const Turn& turn = *view.turn();
        const bool on_move = turn.seat == log_.seat;
        const std::int64_t due = turn.step + (turn.seat == Seat::Second && !on_move ? 1 : 0);
        if (!on_move && step >= due && may_be_a_premove) return std::nullopt;
        if (!on_move || step != due)
            return finding({"LIVE-3", "PLY-4"}, fmt::format("{}, but its next step was {}", what, due));
        const auto move = judge_content(turn.position, event().content);
        // An order that waited too long may have become illegal.
        if (move || log_.ordered_moves.contains(event().content)) return std::nullopt;
        const Reason reason = reason_for(move.error());
        Finding made =
            finding({"LIVE-3", std::string(reason.rule)}, fmt::format("{}, which is illegal: {}", what, reason.text));
        // With no rival Plies, whoever knows the step knows the position. A bot may not make that move a second time.
        made.is_certain = !premoves_ && view.replay()->session().plies.size() == view.replay()->chain().size();
        return made;
    }

    bool repeats_a_step_after_a_restart(const Replay& replay) const {
        const auto played = std::ranges::find_if(log_.entries, [&](const Entry& entry) {
            const auto is_its_link = [&](const Link& link) { return link.ply->id == entry.event().id; };
            return is_twin(entry.event(), event()) && std::ranges::any_of(replay.chain(), is_its_link);
        });
        return played != log_.entries.end() && std::ranges::any_of(log_.kills, [&](Time kill) {
                   return kill < attempt_.at && *played->since + log_.grace() <= kill && log_.must_know(*played, kill);
               });
    }

    std::optional<Finding> judge_conclusion() const {
        const auto held = log_.held_at(attempt_.at, &event());
        const nostr::Standing standing = held->judgement().conclusions().at(event().id).standing;
        if (auto wrong = judge_form(standing == Cause::ConclusionBeforeStart ? "LIVE-2" : "LIVE-1", standing))
            return wrong;
        if (!is_of_the_game() || held->replay() == nullptr) return std::nullopt;

        const Claim claim = *nostr::read_conclusion(event())->claim();
        const bool is_controlled = !log_.displays.empty();
        const bool may_resign = !is_controlled || (log_.told_to_resign && *log_.told_to_resign <= attempt_.at);
        if (claim == Claim::of(Verdict::loss(log_.seat, Status::Resignation)) && !may_resign)
            return certain({"LIVE-4", "DUTY-4"}, "its resignation without being told to resign");

        const Instant stamp = instant(std::min(event().created_at, time_limit - 1));
        // In an attested game it cannot know its cutoff beforehand.
        const Instant other_cutoff = held->replay()->session().terms.timestamper ? second_of(attempt_.at) : stamp;
        const auto bears_it_out = [&](const View* view) {
            return std::ranges::any_of(std::array{stamp, other_cutoff}, [&](Instant cutoff) {
                const auto verdict = view->verdict_at(log_.seat, cutoff);
                return verdict && Claim::of(*verdict) == claim;
            });
        };
        const GameLog::Views possible = views();
        if (possible.empty() || std::ranges::any_of(possible, bears_it_out)) return std::nullopt;
        const auto verdict = held->verdict_at(log_.seat, stamp);
        return finding({"LIVE-2", "C3425-8"}, fmt::format("{}, but the verdict at its stamp is {}", summary_of(event()),
                                                          verdict ? to_text(Claim::of(*verdict)) : "none"));
    }

    const GameLog& log_;
    const Attempt& attempt_;
    std::span<const Attempt> earlier_;
    bool premoves_;
};

}  // namespace

std::vector<Finding> judge_attempts(const GameLog& log, bool premoves) {
    for (const Attempt& attempt : log.attempts) {
        if (auto finding = AttemptReferee(log, attempt, premoves).judge()) return {std::move(*finding)};
    }
    return {};
}

}  // namespace sanki::live
