#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/state.h>

#include <algorithm>
#include <iostream>
#include <sstream>

#include "engine/quaternity/operation.hpp"
#include "properties/quaternity/acting.hpp"
#include "properties/quaternity/notation.hpp"
#include "properties/quaternity/observation.hpp"
#include "properties/quaternity/staging.hpp"
#include "properties/quaternity/step_laws.hpp"
#include "properties/quaternity/system.hpp"
#include "tests/rapidcheck_defaults.hpp"

namespace sanki::quaternity {
namespace {

const RapidCheckDefaults defaults("seed=9 max_success=1000 max_size=20");

/// A match on an implementation, seen only through its responses.
class ObservedMatch {
  public:
    ObservedMatch(Answerer answer, std::optional<Setup> start)
        : subject_(std::move(answer)), request_{std::move(start), {}}, now_(ask().end) {}

    /// Plays an action, and asserts every law on what the implementation says of it.
    void play(const Action& action) {
        request_.actions.push_back(action);
        const Report report = ask();
        const Transition seen{now_, action, report.results.back(), report.end};
        now_ = seen.after;
        for (const StepLaw& law : step_laws()) {
            if (const Finding finding = law.check(seen)) RC_FAIL(std::string(law.id) + ": " + finding->detail);
        }
        if (!is<Undo>(action)) {
            if (seen.applied()) undoable_.push_back(seen.before);
            return;
        }
        if (seen.applied() == undoable_.empty()) RC_FAIL("undo-reverses-one: it applies unless the history is empty");
        if (undoable_.empty()) return;
        if (seen.after != undoable_.back()) RC_FAIL("undo-reverses-one: another state came back");
        undoable_.pop_back();
    }

  private:
    Report ask() {
        Probe probe(subject_);
        return ask_match(probe, request_);
    }

    InProcess subject_;
    Request request_;
    Snapshot now_;
    std::vector<Snapshot> undoable_;
};

/// The model is the reference, which turns a choice into actions that suit the state. So any choice is valid in
/// any state, and a sequence shrinks freely.
class Act : public rc::state::Command<Actor, ObservedMatch> {
  public:
    explicit Act(const Choice& choice) : choice_(choice) {}

    void apply(Actor& model) const override { model.act(choice_); }
    void run(const Actor& model, ObservedMatch& match) const override {
        Actor next = model;
        next.act(choice_);
        for (const Step& step : std::span(next.steps()).subspan(model.steps().size())) {
            RC_LOG() << notation_of(step.action) << ' ';
            match.play(step.action);
        }
    }
    void show(std::ostream& out) const override { out << "choice of kind " << int{choice_.kind}; }

  private:
    Choice choice_;
};

rc::Gen<std::shared_ptr<const Act::CommandType>> any_act(const Actor& /*model*/) {
    const auto seeds = rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
    return rc::gen::map(seeds, [](std::uint64_t seed) -> std::shared_ptr<const Act::CommandType> {
        Random random(seed);
        constexpr std::array picks{Pick::Cue,     Pick::Cue,  Pick::Cue,    Pick::Move,   Pick::Move,
                                   Pick::Stray,   Pick::Pass, Pick::Offer,  Pick::Offer,  Pick::Poll,
                                   Pick::Respond, Pick::Undo, Pick::Freeze, Pick::Canvass};
        Choice choice{static_cast<std::uint8_t>(random.pick(picks))};
        for (std::uint8_t& value : choice.values) value = random.byte();
        return std::make_shared<const Act>(choice);
    });
}

/// RapidCheck's account of the first failure, shrunk; empty if there is none.
std::string stateful_failure(const Answerer& answer) {
    const auto property = [&] {
        Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
        const Request staged = stage(draw_match_plan(random, 0));
        const auto match = begin_match(staged);
        RC_PRE(match.has_value());
        RC_LOG() << encode_request({staged.start, {}}) << '\n';
        ObservedMatch observed(answer, staged.start);
        rc::state::check(Actor(*match, staged.actions), observed, any_act);
    };
    std::ostringstream account;
    std::streambuf* const terminal = std::cerr.rdbuf(account.rdbuf());
    const bool passed = rc::check(property);
    std::cerr.rdbuf(terminal);
    return passed ? "" : account.str();
}

TEST(QuaternityStateful, TheReferenceObeysEveryLaw) {
    EXPECT_EQ(stateful_failure([](std::string_view request) { return quaternity_system().reference(request); }), "");
}

TEST(QuaternityStateful, EachLawOfAdministrationCanFail) {
    const std::vector<std::pair<std::string, std::string>> law_by_fault{
        {"rejection-expires-offer", "refusal-changes-nothing"},
        {"undo-forgets-votes", "undo-reverses-one"},
        {"offer-survives-move", "offer-expires"},
        {"majority-draws", "draw-is-unanimous"},
        {"freeze-awards-army", "freeze-moves-nothing"},
        {"any-freeze-advances", "off-turn-freeze-keeps-turn"},
        {"frozen-seat-gets-turn", "turn-is-active"},
        {"frozen-kings-delay-win", "lone-player-wins"},
        {"play-on-after-draw", "end-is-final"},
        {"stuck-is-stalemate", "unresolved-decides-nothing"},
        {"spoils-to-checker", "spoils-go-to-mover"},
    };
    const std::vector<Fault>& faults = quaternity_system().faults;
    for (const auto& [name, law] : law_by_fault) {
        const auto fault = std::ranges::find(faults, "quaternity-" + name, &Fault::name);
        ASSERT_NE(fault, faults.end()) << name;
        const std::string failure = stateful_failure(fault->answer);
        EXPECT_NE(failure.find(law), std::string::npos) << name << ": " << failure;
    }
}

}  // namespace
}  // namespace sanki::quaternity
