#include <gmock/gmock.h>

#include "properties/driver/check_laws.hpp"
#include "suite/report/reports.hpp"
#include "tests/runner/toy.hpp"
#include "tests/scratch.hpp"

namespace sanki {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Detection, FindsWhatCatchesEachFaultAndWhatIsMissed) {
    const Detection detection = detect_faults(toy::systems(), {.cases = 200, .jobs = 2});
    EXPECT_THAT(detection.missed(), ElementsAre("skips-99"));
    EXPECT_EQ(detection.faults[0].laws.size(), 1U);
    EXPECT_EQ(detection.faults[1].laws.at(1).law, "order-is-irrelevant");
    EXPECT_EQ(detection.laws.at(0).faults, 1U);
    EXPECT_EQ(detection.median_moves().at("numbers"), 2);
    EXPECT_THAT(detection_report(detection), HasSubstr("FAILED: missed skips-99"));
}

TEST(Detection, CountsCasesAsARunDoes) {
    const Detection detection = detect_faults(toy::systems(), {.names = {"*-13"}, .seed = 8});
    const RunResults run = toy::run(toy::with_faults({"skips-13"}), {.seed = 8, .fail_fast = true});
    EXPECT_EQ(detection.faults.at(0).laws.at(0).after, run.cases_drawn);
}

TEST(Detection, CountsOnlyVectorsThatBindAsMuchAsTheFault) {
    const Scratch scratch;
    const auto file = scratch.write("cases", toy::vector_line("firm", toy::request("sum", {99})) +
                                                 toy::vector_line("soft", toy::request("sum", {13}), Level::Advisory));
    const Detection detection = detect_faults(toy::systems(), {.vector_paths = {file}, .generates = false});
    EXPECT_THAT(detection.faults[2].vectors, ElementsAre("firm"));
    EXPECT_THAT(detection.missed(), ElementsAre("skips-13", "skips-third"));
}

TEST(Detection, MissesAFaultWhereItCanShowAndNoVectorCatchesIt) {
    const Scratch scratch;
    const auto file = scratch.write("cases", toy::vector_line("odd", toy::request("sum", {13})));
    const Detection detection =
        detect_faults(toy::systems(),
                      {.names = {"skips-13", "skips-99"}, .vector_paths = {file}, .is_table_only = true, .cases = 200});
    EXPECT_THAT(detection.missed(), ElementsAre("skips-13"));
    const std::string report = detection_report(detection);
    EXPECT_THAT(report,
                HasSubstr("Pairings: even odd\ntally     sum  largest\nskips-13  !+   ..\nskips-99  ..   ..\n"));
    EXPECT_THAT(report, HasSubstr("MISSED skips-13 (TOY-1) through sum in even: it shows in generated/1/"));
    EXPECT_THAT(report, HasSubstr("in 1 of the 2 cells"));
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
