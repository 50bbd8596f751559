#include <gmock/gmock.h>

#include <set>

#include "engine/position/legality.hpp"
#include "engine/session/history.hpp"
#include "suite/live/scenes/pasts.hpp"
#include "suite/run/acceptance.hpp"
#include "suite/run/saving.hpp"
#include "suite/support/rule_book.hpp"
#include "tests/live/simulated_world.hpp"
#include "tests/scratch.hpp"

namespace sanki::live {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(Scenes, TestEveryLiveRuleAndCiteNoUnknownOne) {
    const RuleBook book = RuleBook::read(SANKI_SOURCE_DIR "/docs/rules").value();
    std::set<std::string> ids;
    std::set<std::string> cited;
    for (const Scene& scene : named_scenes()) {
        EXPECT_TRUE(ids.insert(scene.id).second) << scene.id;
        cited.insert(scene.rules.begin(), scene.rules.end());
    }
    for (const std::string& rule : cited) EXPECT_NE(book.find(rule), nullptr) << rule;
    for (const Rule& rule : book.rules()) EXPECT_TRUE(rule.page != "live.md" || cited.contains(rule.id)) << rule.id;
}

TEST(Scenes, ReachEachEndingOfTheBoardOnTheirLastMove) {
    for (const Status status : std::span(statuses).first(7)) {
        const Line line = line_to(status);
        History history(initial_position(line.variants));
        std::optional<Verdict> ending;
        for (const std::string& content : line.contents) {
            const auto move = judge_content(history.position(), content);
            ASSERT_TRUE(move && !ending) << name(status) << ' ' << history.length();
            ending = history.advance(*move);
        }
        ASSERT_TRUE(ending) << name(status);
        EXPECT_EQ(ending->status, status);
    }
}

TEST(Scenes, SurviveBeingSaved) {
    std::vector<Scene> scenes = named_scenes();
    for (std::uint64_t index = 0; index < 40; ++index) scenes.push_back(generated_scene(1, index, {Pairing{}}));
    for (const Scene& scene : scenes) {
        const auto read = parse_scene(to_request(scene));
        ASSERT_TRUE(read) << read.error();
        EXPECT_EQ(to_request(*read), to_request(scene));
    }
}

TEST(Scenes, ThatAreMalformedAreRefusedWithTheCause) {
    const std::string right = to_request(probes({}).pairing);
    const auto error_with = [&](std::string_view part, std::string_view changed) {
        const auto read = parse_scene(std::string(right).replace(right.find(part), part.size(), changed));
        return read ? "" : read.error();
    };
    EXPECT_THAT(error_with("live_scene", "apply"), HasSubstr("not a scene"));
    EXPECT_THAT(error_with("answer", "dance"), HasSubstr("dance"));
    EXPECT_THAT(error_with("found", "watch"), HasSubstr("exactly one"));
    EXPECT_THAT(error_with("600", "-1"), HasSubstr("-1 is not"));
    EXPECT_THAT(error_with(R"("answer")", R"("inject","how":"milk")"), HasSubstr("milk"));
}

TEST(GeneratedScenes, NeverFailARightClient) {
    for (const bool is_controlled : {false, true}) {
        RunOptions options = default_options();
        options.vector_paths.clear();
        options.cases = 150;
        options.strict = true;
        const RunResults results = SimulatedWorld({.is_controlled = is_controlled}).run(options);
        EXPECT_EQ(sum(results.generated)[Outcome::Passed], options.cases);
        EXPECT_THAT(results.notes, testing::IsEmpty());
    }
}

TEST(GeneratedScenes, ShrinkToTheirCauseAndReplayFromAFile) {
    const Character wrong{.vice = Vice::TakesRefusalAsAcceptance};
    RunOptions options = default_options();
    options.vector_paths.clear();
    RunResults results = SimulatedWorld(wrong).run(options);
    ASSERT_EQ(results.groups.size(), 1U);
    EXPECT_EQ(results.groups.front().rule, "LIVE-15");
    const Failure& smallest = results.groups.front().examples.front();
    EXPECT_EQ(smallest.origin, Origin::Shrunk);
    EXPECT_THAT(smallest.rules, testing::Not(Contains(testing::AnyOf("LIVE-6", "LIVE-12", "LIVE-13", "LIVE-14"))));
    EXPECT_LE(parse_scene(smallest.evidence.request)->past.plies.size(), 1U);

    const Scratch scratch;
    ASSERT_TRUE(save_failures(results, scratch.path("saved.jsonl")));
    options.vector_paths = {scratch.path("saved.jsonl")};
    options.vectors_are_bundled = options.generates = false;
    EXPECT_FALSE(SimulatedWorld(wrong).run(options).passed());
    EXPECT_TRUE(SimulatedWorld({}).run(options).passed());
}

TEST(KnownFailures, OnceWrittenLetTheSameClientPass) {
    const auto run = [](const RunOptions& options) {
        return SimulatedWorld({.vice = Vice::TakesRefusalAsAcceptance}).run(options);
    };
    RunOptions options = default_options();
    options.selection.rules = {"LIVE-15"};
    const RunResults first = run(options);
    ASSERT_GT(sum(first.generated)[Outcome::Failed], 0U);
    options.known = accept_failures(first, run).value();
    const RunResults second = run(options);
    EXPECT_TRUE(second.passed());
    EXPECT_EQ(second.total()[Outcome::Known], first.total()[Outcome::Failed]);
    EXPECT_FALSE(SimulatedWorld({}).run(options).stale_ids.empty());
}

TEST(LateSuite, BlamesNobody) {
    SimulatedWorld world({.vice = Vice::BelievesAnyConclusion});
    world.stall = Span{1500};
    const RunResults results = world.run(default_options({"ignores/wrong-status", "ply/in-check"}));
    EXPECT_TRUE(results.passed());
    EXPECT_THAT(results.skips, Contains(testing::Key(HasSubstr("inconclusive"))));
}

TEST(IdleClient, FailsWithinHalfAMinute) {
    const RunResults results =
        SimulatedWorld({.plays_pairings = false, .accepts_challenges = false}).run(default_options());
    EXPECT_FALSE(results.passed());
    EXPECT_LT(results.duration, Seconds{30});
    EXPECT_THAT(results.vector_results, Contains(testing::Field(&VectorResult::remark, HasSubstr("neither accepted"))));
}

TEST(PlainRelay, IsTheOneUrlThatNeedsNoTls) {
    const RunResults results =
        SimulatedWorld({}, "ws://127.0.0.1:1").run(default_options({"start/*", "ending/checkmate"}));
    EXPECT_EQ(results.total()[Outcome::Passed], 7U);
}

TEST(LateConclusion, MayOrMayNotChangeTheOutcomeAndTheReportSaysWhich) {
    for (const bool keeps : {false, true}) {
        const RunResults results = SimulatedWorld({.is_controlled = true, .keeps_first_outcome = keeps})
                                       .run(default_options({"race/earlier-one-surfaces"}));
        EXPECT_TRUE(results.passed());
        EXPECT_THAT(results.notes, Contains(HasSubstr(keeps ? "it kept" : "it changed")));
    }
}

}  // namespace
}  // namespace sanki::live
