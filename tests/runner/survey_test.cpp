#include <gmock/gmock.h>

#include "properties/driver/check_laws.hpp"
#include "suite/report/reports.hpp"
#include "tests/runner/toy.hpp"
#include "tests/scratch.hpp"

namespace sanki {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Survey, FindsWhatCatchesEachFaultAndWhatIsMissed) {
    const Survey survey = survey_faults(toy::systems(), {.cases = 200, .jobs = 2});
    EXPECT_THAT(survey.missed(), ElementsAre("skips-99"));
    EXPECT_EQ(survey.faults[0].laws.size(), 1U);
    EXPECT_EQ(survey.faults[1].laws.at(1).law, "order-is-irrelevant");
    EXPECT_EQ(survey.laws.at(0).faults, 1U);
    EXPECT_EQ(survey.median_moves().at("numbers"), 2);
    EXPECT_THAT(survey_report(survey), HasSubstr("FAILED: missed skips-99"));
}

TEST(Survey, CountsCasesAsARunDoes) {
    const Survey survey = survey_faults(toy::systems(), {.names = {"*-13"}, .seed = 8});
    const RunResults run = toy::run(toy::with_faults({"skips-13"}), {.seed = 8, .fail_fast = true});
    EXPECT_EQ(survey.faults.at(0).laws.at(0).after, run.cases_drawn);
}

TEST(Survey, CountsOnlyVectorsThatBindAsMuchAsTheFault) {
    const Scratch scratch;
    const auto file = scratch.write("cases", toy::vector_line("firm", toy::request("sum", {99})) +
                                                 toy::vector_line("soft", toy::request("sum", {13}), Level::Advisory));
    const Survey survey = survey_faults(toy::systems(), {.vector_paths = {file}, .generates = false});
    EXPECT_THAT(survey.faults[2].vectors, ElementsAre("firm"));
    EXPECT_THAT(survey.missed(), ElementsAre("skips-13", "skips-third"));
}

TEST(CheckLaws, RunsUnderRapidCheckAndShrinks) {
    const RuleSystem& system = *toy::systems().front().system;
    InProcess right(toy::with_faults());
    EXPECT_TRUE(check_laws(system, right, {.cases = 100}).passed());
    InProcess wrong(toy::with_faults({"skips-13"}));
    const LawResults results = check_laws(system, wrong);
    ASSERT_TRUE(results.counterexample);
    EXPECT_EQ(results.counterexample->evidence.request, toy::request("sum", {13}));
    InProcess partial(toy::without("largest"));
    EXPECT_THAT(check_laws(system, partial, {.cases = 10}).text, HasSubstr("order-is-irrelevant: skipped"));
}

}  // namespace
}  // namespace sanki
