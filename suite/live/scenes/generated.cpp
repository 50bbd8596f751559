#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/session/replay.hpp"
#include "properties/kernel/generators/session_plan.hpp"
#include "suite/live/play/bad_events.hpp"
#include "suite/live/scenes/catalogue.hpp"
#include "suite/live/scenes/steps.hpp"

namespace sanki::live {
namespace {

using namespace steps;
using nostr::EventKind;

/// A past may be no older than that of the probes, nor so long that taking it in makes the client late.
constexpr Seconds longest_past{6000};
constexpr std::size_t most_past_plies = 120;

/// Whether both players have time for the scene, but not so much that it overflows a timer.
bool has_usable_clocks(const Replay& replay, std::size_t played) {
    const TimeControl& control = replay.session().terms.time_control;
    const auto is_modest = [](const Period& period) {
        return period.duration + period.increment.value_or(Seconds{0}) <= longest_past;
    };
    return std::ranges::all_of(control, is_modest) && control.size() <= 8 && std::ranges::all_of(seats, [&](Seat seat) {
               const Clock clock = played == 0 ? fresh_clock(control) : replay.chain()[played - 1].clocks[seat];
               return Budgets(control).of(clock) >= Seconds{90};
           });
}

/// All but the chain's last move, which is given back, with whatever else was published by then.
std::string take_past(const Session& session, Scene& scene) {
    const Replay replay(session);
    const std::size_t played = std::min(std::max<std::size_t>(replay.chain().size(), 1) - 1, most_past_plies);
    const Instant start = session.terms.start;
    const Instant present = played == 0 ? start : replay.chain()[played - 1].anchor;
    scene.variants = session.terms.position.pairing;
    scene.seat = opponent(seat_after(played));

    const bool keeps_times = present - start <= longest_past;
    for (const Ply& ply : session.plies) {
        const auto seat = session.terms.seat_of(ply.signer);
        const auto timing = replay.timings().of(ply.id, ply.created_at);
        if (!keeps_times || !seat || !timing || ply.session != session.terms.id || *timing < start || *timing > present)
            continue;
        // A client may well hold back from a step for which it finds a Ply of its own.
        if (seat == scene.seat && std::cmp_greater(half_move_of(*seat, ply.step), played)) continue;
        if (scene.past.plies.size() < most_past_plies + 20)
            scene.past.plies.push_back({*seat, ply.step, ply.content, ply.draw, (*timing - start).count()});
    }
    for (std::size_t place = 0; !keeps_times && place < played; ++place) {
        const Ply& ply = *replay.chain()[place].ply;
        scene.past.plies.push_back({seat_after(place), ply.step, ply.content, ply.draw, std::ssize(scene.past.plies)});
    }
    std::ranges::sort(scene.past.plies, {},
                      [](const PastPly& ply) { return std::tie(ply.at, ply.step, ply.seat, ply.content, ply.draw); });
    scene.past.time_control = keeps_times && has_usable_clocks(replay, played)
                                  ? session.terms.time_control
                                  : TimeControl{{longest_past + Seconds{600}, Seconds{5}, {}}};
    return played < replay.chain().size() ? to_content(replay.chain()[played].move) : "";
}

Session draw_session(Random& random, const std::vector<Pairing>& pairings) {
    for (;;) {
        const Plan plan = draw_session_plan(random, static_cast<unsigned>(random.between(20, 100)));
        Session session = build_session(plan, Publishing::Signable).session;
        if (std::ranges::count(pairings, session.terms.position.pairing) > 0) return session;
    }
}

class StepDrawer {
  public:
    explicit StepDrawer(Random& random) : random_(random) {}

    std::vector<Step> draw(const std::string& next_move) {
        if (random_.percent(25)) add({reverse_reads});
        random_.percent(20) ? add({hold, found(), release}) : add({found()});
        add({settle});
        const Act outage = random_.pick(std::array{Act::Pause, Act::Pause, Act::Drop, Act::Kill});
        const bool outage_comes_first = random_.percent(50);
        exchange(next_move, outage_comes_first ? outage : Act::Pause);
        if (random_.percent(60)) {
            exchange(random_.pick(std::array{"", "", "odd-tags", "behind-forgeries"}),
                     outage_comes_first ? Act::Pause : outage);
        } else {
            finish(outage_comes_first ? Act::Pause : outage);
        }
        return std::move(steps_);
    }

  private:
    void add(std::initializer_list<Step> more) { steps_.insert(steps_.end(), more); }

    void interrupt(Act outage) {
        if (outage == Act::Pause) return;
        add({Step{outage}});
        if (random_.percent(30)) add({cut(EventKind::Ply, random_.percent(50) ? "closed" : "stalled")});
    }

    /// The opponent moves, and the client answers or concludes.
    void exchange(const std::string& move, Act outage) {
        if (random_.percent(50)) {
            const BadEvents chosen = random_.pick(all_bad_events());
            if (chosen.name != "lost-race" && chosen.name != "other-game") add({inject(chosen.name)});
        }
        if (random_.percent(25))
            add({mishandle(EventKind::Ply, random_.pick(std::array{"invalid", "pow", "rate-limited", "lose-ok"}))});
        interrupt(outage);
        const bool is_reordered = random_.percent(15);
        Step played = play_ahead(random_.pick(std::array{0, 0, 0, 1, 1, -1, 3}), move);
        played.draw = random_.percent(15);
        is_reordered ? add({hold, played, premove, release}) : add({played});
        if (outage == Act::Drop && random_.percent(8)) add({crowd});
        if (random_.percent(20)) add({repeat});
        add({answer});
    }

    void finish(Act outage) {
        interrupt(outage);
        const char* how = random_.pick(std::array{"", "odd-tags", "as-client", "behind-forgeries"});
        add({conclude(how, random_.between(0, 1)), settle, play(), order("move"), watch});
    }

    Random& random_;
    std::vector<Step> steps_;
};

std::string_view rule_tested_by(const Step& step) {
    switch (step.act) {
        case Act::Inject: return find_bad_events(step.how)->rule;
        case Act::Move:
        case Act::Conclude:
            if (step.how == "odd-tags" || step.how == "behind-forgeries") return "LIVE-6";
            return step.seconds != 0 ? "LIVE-12" : step.act == Act::Conclude ? "LIVE-8" : "";
        case Act::Repeat:
        case Act::Reverse:
        case Act::Release: return "LIVE-12";
        case Act::Crowd:
        case Act::Cut:
        case Act::Drop: return "LIVE-13";
        case Act::Kill: return "LIVE-14";
        case Act::Mishandle: return step.how == "lose-ok" ? "LIVE-16" : "LIVE-15";
        default: return "";
    }
}

}  // namespace

std::vector<std::string> rules_tested_by(const std::vector<Step>& steps) {
    std::vector<std::string> rules;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        const std::string_view rule = rule_tested_by(*step);
        if (!rule.empty() && std::ranges::count(rules, rule) == 0) rules.emplace_back(rule);
    }
    return rules.empty() ? std::vector<std::string>{"LIVE-3"} : rules;
}

Scene generated_scene(std::uint64_t seed, std::uint64_t index, const std::vector<Pairing>& pairings) {
    Random random(Random(seed).next() + index);
    random = Random(random.next());
    Scene scene;
    const std::string next_move = take_past(draw_session(random, pairings), scene);
    scene.steps = StepDrawer(random).draw(next_move);
    scene.rules = rules_tested_by(scene.steps);
    return scene;
}

}  // namespace sanki::live
