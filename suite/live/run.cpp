#include "suite/live/run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "suite/live/abilities.hpp"
#include "suite/live/recorder.hpp"
#include "suite/support/text.hpp"

namespace sanki::live {
namespace {

constexpr int most_repeats = 3;
constexpr std::size_t candidates_a_round = 16;

class LiveRun {
  public:
    LiveRun(World& world, const LiveOptions& live, RunState& state)
        : world_(world),
          state_(state),
          selection_(state.options()),
          scheduler_(world, live.tolerance, live.is_controlled),
          recorder_(state),
          abilities_{.is_controlled = live.is_controlled, .can_be_restarted = world.runs_client()},
          shrink_time_(live.shrink_time) {}

    void run() {
        probe();
        const RunOptions& options = state_.options();
        const Time began = world_.now();
        std::vector<Item> items = selection_.written();
        std::uint64_t& drawn = state_.results.cases_drawn;
        const auto wants_more = [&] {
            return options.generates && (options.time ? world_.now() - began < *options.time : drawn < options.cases);
        };
        do {
            if (wants_more()) {
                const std::uint64_t round = 2 * std::uint64_t{options.jobs};
                const std::uint64_t count = options.time ? round : std::min(round, options.cases - drawn);
                std::ranges::move(selection_.generated(drawn, count), std::back_inserter(items));
                drawn += count;
            }
            if (items.empty() && options.time) break;
            play_in_waves(std::exchange(items, {}));
        } while (wants_more() && !is_over() && !abilities_.starts.empty());
        close();
    }

  private:
    bool is_over() const { return state_.is_over() || scheduler_.aborted(); }

    /// The past comes second, when the reads that a client makes at its start are over and cannot find it by chance.
    void probe() {
        const Probes& probes = selection_.probes();
        std::vector<const Scene*> first{&probes.pairing, &probes.challenge};
        if (selection_.is_chosen(probes.stored)) first.push_back(&probes.stored);
        try_probes(first);
        if (abilities_.starts.empty() || is_over()) return;

        std::vector<const Scene*> second{&probes.past_pairing, &probes.past_challenge};
        const auto is_attested = [](const Item& item) { return item.scene.attested; };
        if (selection_.is_chosen(probes.attested) || std::ranges::any_of(selection_.written(), is_attested))
            second.push_back(&probes.attested);
        abilities_.plays_attested = try_probes(second).contains(probes.attested.id);

        // A client that plays paired games has no excuse for overlooking this one.
        if (!stored_is_open_) return;
        Item stored{probes.stored};
        stored.scene.is_probe = !abilities_.starts.contains(Start::Pairing);
        if (stored.scene.is_probe)
            return recorder_.record_skip(stored, "it does not take up games that start in this way");
        play_in_waves({stored});
    }

    /// Gives the ids of those that the client took up.
    std::set<std::string> try_probes(const std::vector<const Scene*>& scenes) {
        std::vector<Item> items;
        for (const Scene* scene : scenes) {
            const auto start = abilities_.start_for(*scene);
            if (start) items.push_back({*scene});
            if (!start && selection_.is_chosen(*scene)) recorder_.record_skip({*scene}, start.error());
        }
        std::set<std::string> passed;
        std::vector<std::optional<SceneResult>> results = play(items);
        for (std::size_t place = 0; place < items.size(); ++place) {
            if (!results[place]) continue;
            const Scene& scene = items[place].scene;
            const SceneResult result = confirmed(items[place], std::move(*results[place]));
            const bool is_stored = scene.id == selection_.probes().stored.id;
            if (result.skipped_because.empty() && (!result.finding || result.finding->level != Level::Required)) {
                passed.insert(scene.id);
                if (!is_stored && !scene.attested) abilities_.starts.insert(scene.start);
            }
            has_played_ |= result.skipped_because.empty() && !is_stored;
            if (is_stored && !result.finding && !result.passed()) {
                stored_is_open_ = true;
            } else if (result.finding || selection_.is_chosen(scene)) {
                recorder_.record(items[place], result);
            }
        }
        return passed;
    }

    void play_in_waves(const std::vector<Item>& items) {
        for (const Wave wave : {Wave::Calm, Wave::Dropped, Wave::Restarted, Wave::Apart}) {
            std::vector<Item> playable;
            for (const Item& item : items) {
                if (wave_of(item.scene) != wave || is_over()) continue;
                const auto start = abilities_.start_for(item.scene);
                start ? playable.push_back(item) : recorder_.record_skip(item, start.error());
            }
            std::vector<std::optional<SceneResult>> results = play(playable);
            for (std::size_t place = 0; place < playable.size() && !state_.is_over(); ++place) {
                if (!results[place]) continue;
                SceneResult result = confirmed(playable[place], std::move(*results[place]));
                if (playable[place].origin == Origin::Generated) shrink(playable[place], result);
                recorder_.record(playable[place], result);
            }
        }
    }

    std::vector<std::optional<SceneResult>> play(const std::vector<Item>& items) {
        std::vector<Job> jobs;
        jobs.reserve(items.size());
        // The later scenes are the longer ones, so they start first.
        for (const Item& item : items | std::views::reverse)
            jobs.push_back({&item.scene, abilities_.start_for(item.scene).value()});
        std::vector<std::optional<SceneResult>> results = scheduler_.play(jobs, state_.options().jobs);
        std::ranges::reverse(results);
        return results;
    }

    /// Among many games, a right client may be late. So the first finding of each rule must come again alone.
    SceneResult confirmed(const Item& item, SceneResult result) {
        const auto is_in_doubt = [&] {
            return result.finding && !result.finding->is_certain && recorder_.is_news(item, *result.finding);
        };
        if (!is_in_doubt()) return result;
        for (int repeats = 0; repeats < most_repeats && !is_over(); ++repeats) {
            scheduler_.rest();
            std::optional<SceneResult> again = std::move(play({item}).front());
            if (!again) break;
            result = std::move(*again);
            if (!result.finding) ++passed_alone_;
            if (!is_in_doubt() || !result.suite_was_late) return result;
        }
        return {.skipped_because = is_over() ? "the run ended before they could be repeated alone"
                                             : "the suite itself was late, which makes them inconclusive"};
    }

    /// Each round plays candidates side by side, and goes on from the first that fails in the same way.
    void shrink(Item& item, SceneResult& result) {
        if (!result.finding || !state_.options().shrinks || !recorder_.is_news(item, *result.finding)) return;
        item.origin = Origin::Shrunk;
        for (bool has_shrunk = true; has_shrunk && shrink_time_ > Span{0} && !is_over();) {
            std::vector<Item> candidates;
            for (Scene& scene : simpler_scenes(item.scene)) {
                if (candidates.size() < candidates_a_round) candidates.push_back({std::move(scene), Origin::Shrunk});
            }
            const Time began = world_.now();
            std::vector<std::optional<SceneResult>> results = play(candidates);
            shrink_time_ -= world_.now() - began;
            const auto failed = std::ranges::find_if(results, [&](const std::optional<SceneResult>& other) {
                return other && other->finding && !other->suite_was_late &&
                       other->finding->rules == result.finding->rules;
            });
            has_shrunk = failed != results.end();
            if (!has_shrunk) break;
            item = std::move(candidates[static_cast<std::size_t>(failed - results.begin())]);
            result = std::move(**failed);
        }
    }

    void close() {
        if (passed_alone_ > 0) {
            state_.results.notes.push_back(
                fmt::format("{} passed only when repeated alone; --grace and --jobs suit a slow client.",
                            counted(passed_alone_, "scene")));
        }
        if (const auto& abort = scheduler_.aborted()) {
            return abort->cause.empty() ? state_.end(Ending::Interrupted)
                                        : recorder_.record_abort(*abort, scheduler_.client_log());
        }
        if (abilities_.starts.empty() && scheduler_.has_seen_a_display() && !abilities_.is_controlled)
            state_.results.notes.emplace_back("If the client waits for its user, give `sanki live` --controlled.");
        if (has_played_ || state_.is_over()) return;
        recorder_.record_abort({"the client neither accepted a Direct Challenge nor moved in a paired game"},
                               scheduler_.client_log());
    }

    World& world_;
    RunState& state_;
    SceneSelection selection_;
    Scheduler scheduler_;
    Recorder recorder_;
    Abilities abilities_;
    Span shrink_time_;
    bool has_played_ = false;
    bool stored_is_open_ = false;
    std::size_t passed_alone_ = 0;
};

}  // namespace

RunResults run_live(World& world, const Subject& subject, const RunOptions& options, const LiveOptions& live,
                    Interruption& interruption) {
    const Time began = world.now();
    RunState state(subject, options, interruption);
    state.results.command = {"live", default_scene_count};
    LiveRun(world, live, state).run();
    RunResults results = state.close();
    results.duration = world.now() - began;
    return results;
}

}  // namespace sanki::live
