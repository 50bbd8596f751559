#include "properties/quaternity/plan.hpp"

#include <algorithm>

#include "properties/quaternity/scenes.hpp"

namespace sanki::quaternity {

namespace {

class PlanDrawer {
  public:
    PlanDrawer(Random& random, unsigned size) : random_(random), length_(2 + static_cast<int>(size / 12)) {}

    Plan draw() && {
        switch (random_.weighted({60, 8, 14, 8, 8, 2})) {
            case 0: around_a_scene(); break;
            case 1: mating_nets(); break;
            case 2: pawn_play(); break;
            case 3: skirmish(); break;
            case 4: administration(); break;
            default: from_the_opening();
        }
        if (random_.percent(25)) add(Pick::Spoil);
        if (random_.percent(5)) add(Pick::Malform);
        return std::move(plan_);
    }

  private:
    /// The first values are as given, and the rest are drawn.
    void add(Pick pick, std::initializer_list<std::size_t> first = {}) {
        Choice choice{static_cast<std::uint8_t>(pick)};
        for (std::uint8_t& value : choice.values) value = random_.byte();
        std::ranges::transform(first, choice.values.begin(),
                               [](auto value) { return static_cast<std::uint8_t>(value); });
        plan_.push_back(choice);
    }
    void add_move(Aim aim) { add(Pick::Move, {static_cast<std::size_t>(aim)}); }
    void add_some(int least, int most, std::initializer_list<Pick> picks) {
        for (int left = random_.between(least, most); left > 0; --left) add(random_.pick(picks));
    }

    void reseat() { add_some(0, 3, {Pick::Status, Pick::Status, Pick::Control, Pick::Turn}); }
    void relabel() { add(Pick::Relabel); }

    void maybe_an_offer() {
        if (!random_.percent(40)) return;
        add(Pick::Offer);
        if (random_.percent(60)) add(Pick::Poll, {1});
    }

    void any_actions(int most) {
        add_some(0, most,
                 {Pick::Move, Pick::Move, Pick::Move, Pick::Stray, Pick::Pass, Pick::Offer, Pick::Respond, Pick::Poll,
                  Pick::Freeze, Pick::Undo, Pick::Canvass});
    }

    void around_a_scene() {
        const std::size_t index = random_.below(scenes.size());
        add(Pick::Scene, {index});
        if (random_.percent(25)) {
            add_some(1, 2, {Pick::Place, Pick::Place, Pick::Remove, Pick::Status, Pick::Control, Pick::Turn});
        }
        relabel();
        for (auto cues = 1 + std::ranges::count(scenes[index].cues, ' '); cues > 0; --cues) {
            maybe_an_offer();
            add(Pick::Cue);
        }
        if (random_.percent(25)) add(Pick::Canvass);
        if (random_.percent(15)) add_some(1, 2, {Pick::Raid, Pick::Sweep});
        any_actions(length_);
    }

    void mating_nets() {
        reseat();
        add_some(0, 2, {Pick::King, Pick::Place});
        add_some(0, 2, {Pick::Shield});
        add_some(2, 5, {Pick::Cage});
        add_some(1, 2, {Pick::Threat});
        relabel();
        for (int round = random_.between(1, 3); round > 0; --round) {
            add_move(Aim::Guarded);
            add_move(Aim::Mate);
            any_actions(2);
        }
    }

    void pawn_play() {
        reseat();
        add_some(1, 3, {Pick::Pawn});
        relabel();
        if (random_.percent(60)) add(Pick::Sweep, {1});
        if (random_.percent(50)) add(Pick::Raid);
        add_move(Aim::PawnMove);
        add_some(0, length_ / 2, {Pick::Move, Pick::Stray});
    }

    void skirmish() {
        reseat();
        add_some(1, 3, {Pick::King});
        add_some(4, 12, {Pick::Place});
        relabel();
        add_move(Aim::IntoCheck);
        add(Pick::Sweep, {0});
        add(Pick::Raid);
        add_some(2, 2 * length_, {Pick::Move, Pick::Move, Pick::Move, Pick::Stray, Pick::Stray, Pick::Sweep});
        any_actions(3);
    }

    void administration() {
        add_some(0, 2, {Pick::Status, Pick::Turn});
        relabel();
        if (random_.percent(30)) {
            add(Pick::Shuttle);
            if (random_.percent(50)) add(Pick::Undo, {7});
        }
        for (int round = random_.between(1, 3); round > 0; --round) {
            add(Pick::Offer);
            if (random_.percent(50)) {
                add(Pick::Poll, {1});
                add(random_.percent(50) ? Pick::Canvass : Pick::Freeze);
            }
            add_some(1, 4, {Pick::Respond, Pick::Respond, Pick::Poll, Pick::Poll, Pick::Freeze, Pick::Undo});
            any_actions(2);
        }
    }

    void from_the_opening() {
        add(Pick::Opening);
        add_some(0, 3 * length_, {Pick::Move, Pick::Move, Pick::Move, Pick::Stray});
        any_actions(length_);
    }

    Random& random_;
    int length_;
    Plan plan_;
};

}  // namespace

Plan draw_match_plan(Random& random, unsigned size) { return PlanDrawer(random, size).draw(); }

}  // namespace sanki::quaternity
