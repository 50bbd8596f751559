#include "suite/live/play/scheduler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace sanki::live {
namespace {

using State = SceneRun::State;

constexpr Span tick{20};
constexpr std::size_t log_lines = 12;

/// Whether it could bring the news of a game.
bool listens_for_games(const relay::Filter& filter, const PublicKey& client) {
    using enum nostr::EventKind;
    const auto named = filter.tags.find('p');
    const auto has_kind = [&](nostr::EventKind kind) { return !filter.kinds || filter.kinds->contains(kind); };
    return !filter.ids &&
           (named == filter.tags.end() ? filter.tags.empty() && !filter.authors
                                       : named->second.contains(client.hex())) &&
           std::ranges::any_of(std::array{Pairing, DirectChallenge, GameSession, Ply, Conclusion}, has_kind);
}

}  // namespace

Scheduler::Scheduler(World& world, Tolerance tolerance, bool is_controlled)
    : world_(world), server_(*this), context_{world, server_, tolerance, is_controlled} {
    const nostr::Event& rules = world.bed().rules;
    server_.store(std::make_shared<relay::Stored>(relay::Stored{rules, to_text(rules)}));
}

std::vector<std::optional<SceneResult>> Scheduler::play(std::span<const Job> jobs, std::size_t at_a_time) {
    std::vector<std::optional<SceneResult>> results(jobs.size());
    finished_games_ = games_;
    now_ = world_.now();
    const auto has_outage = [](const Job& job) { return job.scene->has(Act::Drop) || job.scene->has(Act::Kill); };
    // Scenes that share an outage start together, and others whenever there is room.
    const bool start_together = std::ranges::any_of(jobs, has_outage);
    for (std::size_t next = 0; !abort_ && (next < jobs.size() || !running_.empty());) {
        const bool may_start = running_.empty() || !start_together;
        for (; may_start && next < jobs.size() && running_.size() < at_a_time; ++next) {
            running_.push_back(
                {next, std::make_unique<SceneRun>(*jobs[next].scene, jobs[next].start, context_, ++games_)});
        }
        for (Running& one : running_) one.state = one.scene->advance(now_);
        running_.remove_if([&](Running& one) {
            if (one.state != State::Done) return false;
            SceneResult& result = results[one.place].emplace(one.scene->finish(now_));
            result.suite_was_late = one.was_late;
            if (result.finding) result.client_log = client_log();
            return true;
        });
        if (!direct()) listen();
    }
    running_.clear();
    return results;
}

void Scheduler::rest() {
    last_heard_ = now_ = world_.now();
    const Time limit = now_ + context_.tolerance.patience;
    while (!abort_ && now_ < std::min(limit, last_heard_ + context_.tolerance.grace)) listen();
}

std::string Scheduler::client_log() const { return fmt::format("{}", fmt::join(log_, "\n")); }

void Scheduler::on_event(std::string_view text, relay::Handling& handling) {
    const auto owner = std::ranges::find_if(running_, [&](const Running& one) { return one.scene->is_named_in(text); });
    if (owner != running_.end()) owner->scene->on_event(text, handling, now_);
}

relay::ReadEnd Scheduler::on_read(std::span<const relay::Filter> filters, std::vector<relay::StoredPointer>& answer) {
    const auto listens = [&](const relay::Filter& filter) {
        return listens_for_games(filter, world_.bed().client.key());
    };
    if (!context_.ready_since && is_started_ && std::ranges::any_of(filters, listens)) context_.ready_since = now_;
    auto end = relay::ReadEnd::Whole;
    for (Running& one : running_) one.scene->on_read(filters, answer, end, now_);
    if (end == relay::ReadEnd::Dropped) begin_outage(false, false);
    return end;
}

bool Scheduler::direct() {
    const auto count = [&](State state) { return std::ranges::count(running_, state, &Running::state); };
    if (running_.empty() || count(State::Busy) > 0) return false;
    if (count(State::Gathering) > 0 && (count(State::NeedsClient) == 0 || !is_started_)) {
        for (Running& one : running_) {
            if (one.state == State::Gathering) one.scene->stop_gathering();
        }
        return true;
    }
    const bool is_called_for = is_started_ ? context_.ready_since && count(State::AtOutage) == std::ssize(running_)
                                           : count(State::AtOutage) > 0;
    if (is_called_for) {
        const bool is_kill = std::ranges::any_of(running_, [](const Running& one) { return one.scene->wants_kill(); });
        if (is_kill) world_.kill_client();
        is_started_ = is_started_ && !is_kill;
        server_.drop_connections();
        // A client that comes back would read every game of the run again.
        server_.forget(
            [&](const relay::Stored& stored) { return stored.owner != 0 && stored.owner <= finished_games_; });
        begin_outage(is_kill, true);
        return true;
    }
    if (!is_started_) {
        world_.start_client();
        is_started_ = true;
        away_since_ = now_;
    }
    return false;
}

void Scheduler::begin_outage(bool is_kill, bool was_asked_for) {
    if (context_.ready_since) absence_rule_ = is_kill ? "LIVE-14" : "LIVE-13";
    context_.ready_since.reset();
    away_since_ = now_;
    for (Running& one : running_) {
        if (!was_asked_for || one.state == State::AtOutage) one.scene->note_outage(now_, is_kill, was_asked_for);
    }
}

void Scheduler::listen() {
    for (relay::Departure& departure : server_.take_output(now_)) world_.send(std::move(departure));
    const News news = world_.wait(tick);
    const Time before = std::exchange(now_, world_.now());
    // What the log has as sent at `before` may have left only now.
    if (now_ - before > context_.tolerance.grace / 2 || now_ < before) {
        for (Running& one : running_) one.was_late = true;
    }
    for (const relay::Arrival& arrival : news.arrivals) {
        has_connected_ = true;
        last_heard_ = now_;
        server_.take(arrival, now_);
    }
    for (const std::string& line : news.output) take_output(line);
    for (const std::string& line : news.errors) log(line);
    watch_absence();
    if (news.exit) {
        const bool is_away = !context_.ready_since && !absence_rule_.empty();
        abort_ = {"the client " + *news.exit, is_away ? std::vector{absence_rule_} : std::vector<std::string>{}};
    }
    if (news.is_interrupted) abort_ = Abort{};
}

void Scheduler::take_output(const std::string& line) {
    const auto display = read_display(line, now_);
    has_seen_a_display_ |= display.has_value();
    if (!display || !context_.is_controlled) return log(line);
    for (Running& one : running_) {
        if (one.scene->is_named_in(line)) one.scene->on_display(*display);
    }
}

void Scheduler::log(const std::string& line) {
    log_.push_back(line);
    if (log_.size() > log_lines) log_.pop_front();
}

void Scheduler::watch_absence() {
    const bool is_first_time = absence_rule_.empty();
    if (context_.ready_since || !is_started_ || (is_first_time && !world_.runs_client())) return;
    // A client that has been dropped a few times may have backed off for a while.
    const auto limit = std::chrono::ceil<Seconds>(context_.tolerance.patience * (is_first_time ? 5 : 8) / 2);
    if (now_ < away_since_ + limit) return;
    if (!is_first_time) {
        abort_ = {fmt::format("the client did not subscribe again within {} s of {}", limit.count(),
                              absence_rule_ == "LIVE-14" ? "its restart" : "losing its connection"),
                  {absence_rule_}};
    } else if (has_connected_) {
        abort_ = {fmt::format("the client connected, but in {} s did not subscribe to the events that name its key",
                              limit.count())};
    } else {
        abort_ = {fmt::format("the client did not connect to SANKI_RELAY within {} s{}", limit.count(),
                              world_.bed().relay_url.starts_with("wss:")
                                  ? "; if it cannot be made to trust SSL_CERT_FILE, try --plain"
                                  : "")};
    }
}

}  // namespace sanki::live
