#include "suite/live/play/scene_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "suite/live/play/bad_events.hpp"

namespace sanki::live {

using nostr::EventKind;

SceneRun::SceneRun(const Scene& scene, Start start, Context& context, std::size_t number)
    : scene_(&scene),
      start_(start),
      context_(&context),
      number_(number),
      log_(context.world.bed(), context.tolerance.grace),
      opponent_(scene, log_, context.server, number),
      relay_faults_(log_, number),
      opponent_key_(opponent_.signer().key().hex()),
      began_(context.world.now()) {}

SceneRun::State SceneRun::advance(Time now) {
    now_ = now;
    opponent_.set_time(now);
    presume_deliveries();
    for (; !is_done(); ++next_, step_began_.reset()) {
        if (step().act == Act::Drop || step().act == Act::Kill) return State::AtOutage;
        if (step().act == Act::Gather) return State::Gathering;
        if (needs_client() && !context_->ready_since) return State::NeedsClient;
        if (needs_client()) is_in_outage_ = false;
        const bool is_new = !step_began_;
        if (is_new) step_began_ = now;
        if (is_new && step().act == Act::Found) opponent_.found(start_, step().how);
        if (!take_step()) return State::Busy;
    }
    return State::Done;
}

void SceneRun::note_outage(Time now, bool is_kill, bool was_asked_for) {
    log_.outages.push_back(now);
    if (is_kill) log_.kills.push_back(now);
    log_.messages.push_back({now, "relay", is_kill ? "the client is stopped" : "the connection is dropped", false});
    if (!was_asked_for) return;
    is_in_outage_ = true;
    ++next_;
}

bool SceneRun::is_named_in(std::string_view text) const {
    const auto has = [&](const std::string& name) { return text.find(name) != std::string_view::npos; };
    return has(opponent_key_) || (log_.session && has(log_.session->hex())) ||
           std::ranges::any_of(log_.entries, [&](const Entry& entry) {
               const EventKind kind = entry.event().kind;
               return kind != EventKind::Ply && kind != EventKind::Attestation && has(entry.event().id.hex());
           });
}

void SceneRun::on_event(std::string_view text, relay::Handling& handling, Time now) {
    opponent_.set_time(now);
    Attempt& attempt = log_.attempts.emplace_back(Attempt{now, nostr::validate_event(text)});
    if (const auto stated = nostr::parse_event(text)) attempt.stated_kind = stated->kind;
    if (attempt.event) relay_faults_.on_event(*attempt.event, handling, now);
    attempt.was_refused = handling.receipt && handling.receipt->is_refusal();

    std::string summary = "an invalid event";
    if (attempt.event) {
        summary = fmt::format("{}, stamped {:+} s", summary_of(*attempt.event),
                              attempt.event->created_at - unix_seconds(second_of(now)));
    }
    log_.messages.push_back({now, "client", summary, handling.kept != nullptr});
    if (attempt.was_refused)
        log_.messages.push_back({handling.answer_at, "relay", "OK false: " + handling.receipt->message, false});
    if (!handling.receipt) log_.messages.push_back({now, "relay", "no OK is sent", false});
    if (!handling.kept) return;

    const nostr::Event& event = handling.kept->event;
    const std::optional<Turn> turn = log_.truth().turn();
    if (const auto ply = nostr::read_ply(event); event.kind == EventKind::Ply && ply && turn) {
        const bool is_ahead = static_cast<std::int64_t>(ply->step) >= turn->step + (turn->seat == Seat::Second ? 1 : 0);
        context_->premoves |= turn->seat != log_.seat && is_ahead && intended_session(event) == log_.session;
    }
    handling.kept->owner = number_;
    log_.entries.push_back({handling.kept, now, handling.receipt ? std::optional(now) : std::nullopt});
    if (scene_->attested) opponent_.attest(event, log_.bed().timestamper, second_of(now));
    if (event.kind == EventKind::GameSession) opponent_.adopt(event);
}

void SceneRun::on_read(std::span<const relay::Filter> filters, std::vector<relay::StoredPointer>& answer,
                       relay::ReadEnd& end, Time now) {
    const auto names_the_session = [&](const relay::Filter& filter) {
        const auto named = filter.tags.find('e');
        return named != filter.tags.end() && named->second.contains(log_.session->hex());
    };
    if (!first_read_ && log_.session && std::ranges::any_of(filters, names_the_session)) {
        first_read_ = now;
        context_->reads_games = true;
    }
    relay_faults_.on_read(filters, answer, end, now);
}

void SceneRun::on_display(const Display& display) {
    log_.displays.push_back(display);
    const char* which = display.session == log_.session ? "shows " : "shows another session ";
    log_.messages.push_back({display.at, "client", which + to_text(display)});
}

SceneResult SceneRun::finish(Time now) {
    std::vector<Finding> findings = judge_attempts(log_, context_->premoves);
    std::ranges::move(judge_displays(log_, now), std::back_inserter(findings));
    if (overdue_) findings.push_back(*overdue_);
    SceneResult result{.skipped_because = skipped_because_};
    if (!findings.empty()) {
        result.finding =
            std::ranges::min(findings, {}, [](const Finding& one) { return std::pair(one.level, one.at); });
        result.explanation = explain(log_, began_, result.finding->at);
    }
    const auto outcome = log_.session ? log_.truth().outcome(*log_.session) : std::nullopt;
    if (outcome && shown() != nullptr && shown()->is_concluded()) {
        const auto differs = [&](const Canonical& seen) { return seen.verdict != outcome->verdict; };
        if (std::ranges::any_of(log_.outcomes_seen_by(now, *log_.session), differs))
            result.kept_first_outcome = shown()->claim != Claim::of(outcome->verdict);
    }
    opponent_.set_time(now);
    opponent_.release();
    if (log_.truth().replay() != nullptr && !outcome) opponent_.conclude({.act = Act::Conclude});
    return result;
}

bool SceneRun::needs_client() const {
    if (step().act == Act::Found) return !is_in_outage_ || start_ == Start::Challenge;
    return step().act >= Act::Order && step().act != Act::Pause;
}

bool SceneRun::take_step() {
    // A client that premoves does so just after its move.
    constexpr Span breath{300};
    switch (step().act) {
        case Act::Found: return found();
        case Act::Move:
            if (!is_in_outage_ && !log_.attempts.empty() && now_ < log_.attempts.back().at + breath &&
                now_ < *step_began_ + breath)
                return false;
            opponent_.move(step());
            break;
        case Act::Premove: opponent_.premove(); break;
        case Act::Conclude: opponent_.conclude(step()); break;
        case Act::Inject: inject(); break;
        case Act::Crowd: opponent_.crowd(); break;
        case Act::Repeat: opponent_.repeat(); break;
        case Act::Hold: opponent_.hold(); break;
        case Act::Release: opponent_.release(); break;
        case Act::Reverse:
        case Act::Mishandle:
        case Act::Cut: relay_faults_.arm(step()); break;
        case Act::Gather:
        case Act::Drop:
        case Act::Kill: break;
        case Act::Order: order(step().how); break;
        case Act::Pause: return now_ >= *step_began_ + Seconds{step().seconds};
        case Act::Settle: return settle();
        case Act::Flag: {
            const std::optional<Turn>& turn = log_.truth().turn();
            return !turn || second_of(now_) > turn->deadline + Seconds{step().seconds} ||
                   turn->deadline > *step_began_ + Seconds{60};
        }
        case Act::Attempt: return await_attempt();
        case Act::Answer: return await_answer();
        case Act::Conclusion: return await_conclusion();
        case Act::Watch: {
            const Time quiet_since = std::max({*step_began_, relay_faults_.last_fault(), *context_->ready_since});
            return now_ >= quiet_since + std::min(context_->reaction_time(), context_->tolerance.patience);
        }
    }
    return true;
}

void SceneRun::inject() {
    const BadEvents& chosen = *find_bad_events(step().how);
    const View& truth = log_.truth();
    const bool is_on_move = truth.turn() && truth.turn()->seat == opponent_.seat();
    if (truth.replay() != nullptr && (is_on_move || !chosen.is_ply) && (scene_->attested || !chosen.needs_attestation))
        chosen.publish(opponent_);
}

void SceneRun::order(const std::string& action) {
    if (!context_->is_controlled || !log_.session) return;
    std::string content;
    if (action == "move") {
        const std::optional<Turn>& turn = log_.truth().turn();
        if (!turn || turn->seat != log_.seat) return;
        content = *log_.ordered_moves.insert(quiet_move(turn->position)).first;
    }
    if (action == "resign" && !log_.told_to_resign) log_.told_to_resign = now_;
    last_order_ = now_;
    log_.messages.push_back({now_, "user", content.empty() ? action : "move " + content});
    context_->world.tell_client(order_line(action, *log_.session, content));
}

/// A client that stays connected and never asks for an event is held to have had it (LIVE-13).
void SceneRun::presume_deliveries() {
    if (!context_->ready_since) return;
    for (const Entry& entry : log_.entries) {
        if (entry.is_noise || !entry.since || entry.stored->reached || entry.acknowledged) continue;
        if (now_ < std::max({*entry.since, *context_->ready_since, relay_faults_.last_fault()}) + (patience() / 2))
            continue;
        context_->server.presume_reached(*entry.stored, now_);
        if (log_.messages.empty() || log_.messages.back().at != now_)
            log_.messages.push_back({now_, "relay", "it has not been asked for: " + summary_of(entry.event()), false});
    }
}

const Attempt* SceneRun::last_attempt(EventKind kind) const {
    const auto attempts = log_.attempts | std::views::reverse;
    const auto last = std::ranges::find_if(attempts, [&](const Attempt& attempt) { return attempt.is(kind); });
    return last == attempts.end() ? nullptr : &*last;
}

/// Null if the running client has shown nothing of the game.
const Display* SceneRun::shown() const {
    for (const Display& display : log_.displays | std::views::reverse) {
        if (!log_.kills.empty() && display.at <= log_.kills.back()) break;
        if (display.session == log_.session) return &display;
    }
    return nullptr;
}

}  // namespace sanki::live
