#include <gmock/gmock.h>

#include "suite/cases/reader.hpp"
#include "suite/report/reports.hpp"
#include "suite/run/generate.hpp"
#include "suite/run/rehearsal.hpp"
#include "suite/run/saving.hpp"
#include "tests/runner/toy.hpp"
#include "tests/scratch.hpp"

namespace sanki {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Run, PassesARightImplementationAndCountsEachLaw) {
    const RunResults results = toy::run(toy::with_faults(), {.cases = 100, .jobs = 2, .counts_coverage = true});
    EXPECT_TRUE(results.passed());
    const SystemResults& tally = results.systems.front();
    ASSERT_EQ(tally.laws.size(), 2U);
    for (const LawResult& law : tally.laws) EXPECT_EQ(law.cases[Outcome::Passed], 100U) << law.id;
    ASSERT_EQ(tally.coverage.size(), 3U);
    EXPECT_EQ(tally.coverage[0].cases + tally.coverage[1].cases, 100U);
    EXPECT_EQ(tally.coverage[2].name, "unreachable");
    EXPECT_EQ(tally.coverage[2].cases, 0U);
}

TEST(Run, StopsAtItsTimeLimitAndGivesTheCountThatRepeatsIt) {
    const RunResults stopped =
        toy::run(toy::with_faults(), {.cases = UINT64_MAX, .time_limit = Duration(0.5), .jobs = 2});
    EXPECT_TRUE(stopped.passed());
    EXPECT_THAT(text_report(stopped, {}, false),
                testing::HasSubstr("--seed 1 --cases " + std::to_string(stopped.cases_drawn)));
    EXPECT_EQ(sum(stopped.generated).checked(), stopped.cases_drawn);
    EXPECT_FALSE(toy::run(toy::with_faults(), {.cases = 10, .time_limit = Duration(600)}).met_time_limit);
}

TEST(Rehearsal, SendsARequestAgainOnlyWhereThatIsMeant) {
    InProcess subject(toy::with_faults());
    const std::string one = toy::request("sum", {1});
    const std::string two = toy::request("sum", {2});
    for (const bool keeps_repeats : {false, true}) {
        Rehearsal rehearsal(*toy::systems().front().system, subject, keeps_repeats);
        EXPECT_EQ(*rehearsal.ask(one), *subject.ask(one));
        rehearsal.start_examination();
        for (const std::string& request : {one, two, one}) EXPECT_EQ(*rehearsal.ask(request), *subject.ask(request));
        using Requests = std::vector<std::string_view>;
        EXPECT_EQ(rehearsal.requests(), (keeps_repeats ? Requests{one, one, two, one} : Requests{one, two, one}));
    }
}

TEST(Run, ShrinksAFailureAndNamesTheFaultThatItIsLike) {
    const RunResults results = toy::run(toy::with_faults({"skips-13"}), {.cases = 200});
    EXPECT_FALSE(results.passed());
    ASSERT_EQ(results.groups.size(), 1U);
    const FailureGroup& group = results.groups.front();
    EXPECT_EQ(group.rule, "TOY-1");
    EXPECT_EQ(group.cases, results.total()[Outcome::Failed]);
    EXPECT_EQ(group.examples.front().evidence.request, toy::request("sum", {13}));
    ASSERT_NE(group.behaves_like, nullptr);
    EXPECT_EQ(group.behaves_like->name, "skips-13");
}

TEST(Run, KeepsTwoBugsApart) {
    const RunResults results = toy::run(toy::with_faults({"skips-13", "skips-third"}), {.cases = 200});
    ASSERT_EQ(results.groups.size(), 2U);
    EXPECT_EQ(results.groups[1].behaves_like->name, "skips-13");
    EXPECT_EQ(results.groups[0].behaves_like->name, "skips-third");
    EXPECT_EQ(results.groups[0].examples.front().laws.at(0).law->id, "order-is-irrelevant");
}

TEST(Run, DoesNotLikenABugToAFaultThatAPassedCaseRulesOut) {
    const Scratch scratch;
    const auto file = scratch.write("cases", toy::vector_line("alone", toy::request("sum", {13})) +
                                                 toy::vector_line("paired", toy::request("sum", {13, 1})));
    const Answerer wrong_on_one = [](std::string_view request) {
        return request == toy::request("sum", {13}) ? R"({"value":0})" : toy::with_faults()(request);
    };
    const RunResults results = toy::run(wrong_on_one, {.vector_paths = {file}, .generates = false});
    ASSERT_EQ(results.groups.size(), 1U);
    EXPECT_EQ(results.groups.front().behaves_like, nullptr);
}

TEST(Run, GivesTheSameReportForAnyNumberOfJobs) {
    for (const bool fail_fast : {false, true}) {
        const auto report = [&](unsigned jobs) {
            RunResults results = toy::run(toy::with_faults({"skips-7", "skips-third"}),
                                          {.seed = 5, .cases = 300, .jobs = jobs, .fail_fast = fail_fast});
            results.duration = {};
            return json_report(results, {});
        };
        EXPECT_EQ(report(1), report(5));
    }
}

TEST(Run, StopsAtTheFirstFailureButNotAtAWarning) {
    const Scratch scratch;
    const std::string wrong = toy::request("sum", {13});
    const auto file = scratch.write("cases", toy::vector_line("warns", wrong, Level::Advisory) +
                                                 toy::vector_line("fails", wrong) + toy::vector_line("unasked", wrong));
    const RunResults results =
        toy::run(toy::with_faults({"skips-13"}), {.vector_paths = {file}, .jobs = 2, .fail_fast = true});
    EXPECT_EQ(results.ending, Ending::FirstFailure);
    EXPECT_EQ(results.total()[Outcome::Warned], 1U);
    EXPECT_EQ(results.total().checked(), 2U);
}

TEST(Run, FailsOnTheLowerLevelsOnlyWhenStrict) {
    const Scratch scratch;
    for (const Level level : {Level::Abi, Level::Advisory}) {
        const auto file = scratch.write("cases", toy::vector_line("right", toy::request("sum", {1})) +
                                                     toy::vector_line("wrong", toy::request("sum", {99}), level));
        EXPECT_TRUE(toy::run(toy::with_faults({"skips-99"}), {.vector_paths = {file}, .generates = false}).passed());
        EXPECT_FALSE(
            toy::run(toy::with_faults({"skips-99"}), {.vector_paths = {file}, .generates = false, .strict = true})
                .passed());
    }
}

TEST(Run, WarnsOnceOfAnswersThatAreRightButNotCanonical) {
    const Answerer spaced = [](std::string_view request) { return ' ' + toy::with_faults()(request); };
    const RunResults results = toy::run(spaced, {.cases = 20});
    EXPECT_TRUE(results.passed());
    ASSERT_EQ(results.groups.size(), 1U);
    EXPECT_EQ(results.groups.front().rule, "ABI-6");
    EXPECT_EQ(results.groups.front().cases, 20U);
    EXPECT_FALSE(toy::run(spaced, {.cases = 20, .strict = true}).passed());
    EXPECT_TRUE(toy::run(spaced, {.cases = 20, .strict = true, .known = {{}, {"ABI-6"}}}).passed());
}

TEST(Run, SkipsAnUnsupportedOperationUnlessItIsRequired) {
    const Scratch scratch;
    RunOptions options{.vector_paths = {scratch.write("cases", toy::vector_line("big", toy::request("largest", {1})))},
                       .cases = 10};
    const RunResults results = toy::run(toy::without("largest"), options);
    EXPECT_TRUE(results.passed());
    EXPECT_EQ(sum(results.vectors)[Outcome::Skipped], 1U);
    EXPECT_EQ(results.systems.front().laws.back().skipped_because, "needs largest");
    options.required_operations = {"largest"};
    EXPECT_FALSE(toy::run(toy::without("largest"), options).passed());
}

TEST(Run, FailsAnOperationThatIsDeclinedAfterItWasSupported) {
    const Answerer fickle = [](std::string_view request) {
        return (request == toy::request("sum", {1}) ? toy::with_faults() : toy::without("sum"))(request);
    };
    EXPECT_GT(toy::run(fickle, {.cases = 10}).total()[Outcome::Failed], 0U);
}

TEST(Run, FailsIfNoRequiredCaseWasChecked) {
    const Answerer nothing = [](std::string_view /*request*/) { return R"({"error":{"code":"unsupported_op"}})"; };
    EXPECT_THAT(toy::run(nothing, {}).objections(), ElementsAre("no required case was checked"));
}

TEST(Run, SavesFailuresAsCasesThatFailAgainAndKeepsEarlierOnes) {
    const Scratch scratch;
    for (const char* fault : {"skips-13", "skips-13", "skips-7"}) {
        RunResults results = toy::run(toy::with_faults({fault}), {.cases = 100, .fail_fast = true});
        ASSERT_TRUE(save_failures(results, scratch.path("saved")));
    }
    const RunOptions replay{.vector_paths = {scratch.path("saved")}, .generates = false};
    EXPECT_EQ(toy::run(toy::with_faults(), replay).total()[Outcome::Passed], 2U);
    EXPECT_EQ(toy::run(toy::with_faults({"skips-13"}), replay).total()[Outcome::Failed], 1U);
}

TEST(Run, LeavesAloneAFileToSaveInThatHoldsSomethingElse) {
    const Scratch scratch;
    RunResults results = toy::run(toy::with_faults({"skips-13"}), {.cases = 100, .fail_fast = true});
    EXPECT_FALSE(save_failures(results, scratch.write("notes", "my notes")));
    EXPECT_EQ(scratch.read("notes"), "my notes");
}

TEST(Run, GeneratesUntilTheTimeIsSpentAndSaysHowFarItGot) {
    const RunResults timed = toy::run(toy::with_faults(), {.cases = 1, .time = Duration(0.3)});
    EXPECT_GE(timed.duration, Duration(0.3));
    EXPECT_EQ(timed.total().checked(), timed.cases_drawn);
}

TEST(Run, ReportsWhatItHasWhenInterrupted) {
    Interruption interruption;
    RunOptions options{.cases = 1'000'000, .jobs = 2};
    options.on_progress = [&](const Progress& progress) {
        if (progress.generated == 10) interruption.raise();
    };
    const RunResults results =
        run_check(toy::systems(), in_process_subject("", toy::with_faults()), options, interruption);
    EXPECT_EQ(results.ending, Ending::Interrupted);
    EXPECT_EQ(results.total().checked(), 10U);
    EXPECT_FALSE(results.passed());
    EXPECT_THAT(results.objections(), IsEmpty());
}

TEST(Run, PassesOnWhatAnImplementationThrows) {
    const Answerer throwing = [](std::string_view request) -> std::string {
        if (request.size() > 40) throw std::runtime_error("out of order");
        return toy::with_faults()(request);
    };
    EXPECT_THROW(toy::run(throwing, {.jobs = 3}), std::runtime_error);
}

TEST(Generate, GivesExactlyTheCountWithUniqueIds) {
    std::set<std::string> ids;
    ASSERT_TRUE(generate_cases(toy::systems(), {.pairings = {"odd"}}, 3, 25, [&](const Case& made) {
        EXPECT_EQ(made.response, toy::with_faults()(made.request));
        EXPECT_EQ(made.pairing, "odd");
        return ids.insert(made.id).second;
    }));
    EXPECT_EQ(ids.size(), 25U);
    EXPECT_FALSE(generate_cases(toy::systems(), {.levels = {"abi"}}, 3, 1, [](const Case& /*made*/) { return true; }));
}

}  // namespace
}  // namespace sanki
