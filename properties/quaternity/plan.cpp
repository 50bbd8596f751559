#include "properties/quaternity/plan.hpp"

#include <algorithm>

#include "properties/quaternity/choices.hpp"
#include "properties/quaternity/scenes.hpp"

namespace sanki::quaternity {

namespace {

class PlanDrawer {
  public:
    PlanDrawer(Random& random, unsigned size) : random_(random), length_(2 + static_cast<int>(size / 12)) {}

    Plan draw() && {
        enum class Theme : std::uint8_t { Scene, Nets, Pawns, Skirmish, Administration, Opening };
        switch (random_.pick<Theme>({{Theme::Scene, 60},
                                     {Theme::Nets, 8},
                                     {Theme::Pawns, 14},
                                     {Theme::Skirmish, 8},
                                     {Theme::Administration, 8},
                                     {Theme::Opening, 2}})) {
            case Theme::Scene: around_a_scene(); break;
            case Theme::Nets: mating_nets(); break;
            case Theme::Pawns: pawn_play(); break;
            case Theme::Skirmish: skirmish(); break;
            case Theme::Administration: administration(); break;
            case Theme::Opening: from_the_opening(); break;
        }
        if (random_.percent(25)) add(Pick::Spoil);
        if (random_.percent(5)) add(Pick::Malform);
        return std::move(plan_);
    }

  private:
    void add(Pick pick) { plan_.emplace_back(static_cast<std::uint8_t>(pick), random_.bytes<7>()); }
    /// One field is as given, and the rest are drawn.
    template <class Fields, class Field>
    void add_with(Field Fields::* field, std::type_identity_t<Field> value) {
        add(Fields::kind);
        auto fields = plan_.back().as<Fields>();
        fields.*field = value;
        plan_.back() = fields;
    }
    void add_move(choices::Aim aim) { add_with(&choices::Move::aim, aim); }
    void add_unfinished_poll() { add_with(&choices::Poll::all_but_one, true); }
    void add_some(int least, int most, std::initializer_list<Pick> picks) {
        for (int left = random_.between(least, most); left > 0; --left) add(random_.pick(picks));
    }

    void reseat() { add_some(0, 3, {Pick::Status, Pick::Status, Pick::Control, Pick::Turn}); }
    void relabel() { add(Pick::Relabel); }

    void maybe_an_offer() {
        if (!random_.percent(40)) return;
        add(Pick::Offer);
        if (random_.percent(60)) add_unfinished_poll();
    }

    void any_actions(int most) {
        add_some(0, most,
                 {Pick::Move, Pick::Move, Pick::Move, Pick::Stray, Pick::Pass, Pick::Offer, Pick::Respond, Pick::Poll,
                  Pick::Freeze, Pick::Undo, Pick::Canvass});
    }

    void around_a_scene() {
        const std::size_t index = random_.below(scenes.size());
        add_with(&choices::Scene::nth, index);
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
            add_move(choices::Aim::Guarded);
            add_move(choices::Aim::Mate);
            any_actions(2);
        }
    }

    void pawn_play() {
        reseat();
        add_some(1, 3, {Pick::Pawn});
        relabel();
        if (random_.percent(60)) add_with(&choices::Sweep::wanted, {Kind::Pawn});
        if (random_.percent(50)) add(Pick::Raid);
        add_move(choices::Aim::PawnMove);
        add_some(0, length_ / 2, {Pick::Move, Pick::Stray});
    }

    void skirmish() {
        reseat();
        add_some(1, 3, {Pick::King});
        add_some(4, 12, {Pick::Place});
        relabel();
        add_move(choices::Aim::IntoCheck);
        add_with(&choices::Sweep::wanted, {Kind::King});
        add(Pick::Raid);
        add_some(2, 2 * length_, {Pick::Move, Pick::Move, Pick::Move, Pick::Stray, Pick::Stray, Pick::Sweep});
        any_actions(3);
    }

    void administration() {
        add_some(0, 2, {Pick::Status, Pick::Turn});
        relabel();
        if (random_.percent(30)) {
            add(Pick::Shuttle);
            if (random_.percent(50)) add_with(&choices::Undo::count, choices::past_the_start);
        }
        for (int round = random_.between(1, 3); round > 0; --round) {
            add(Pick::Offer);
            if (random_.percent(50)) {
                add_unfinished_poll();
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
