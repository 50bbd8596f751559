#include <gmock/gmock.h>

#include "properties/driver/check_laws.hpp"
#include "suite/faults/detection.hpp"
#include "suite/systems/registry.hpp"

// What every registered rule system must show. The seeds are fixed, so a failure here is never chance.
namespace sanki {
namespace {

using testing::IsEmpty;

// tests/laws has a test for each law. This one is for agreement, which the families without a law need too.
TEST(Laws, HoldTogetherForEverySecondImplementation) {
    ASSERT_TRUE(registrations().front().second_opinion);
    for (const Registration& registration : registrations()) {
        if (!registration.second_opinion) continue;
        InProcess subject(registration.second_opinion);
        const LawResults results = check_laws(*registration.system, subject, {.seed = 1, .cases = 400, .scope = {}});
        EXPECT_TRUE(results.passed()) << registration.system->name << '\n' << results.text;
        for (const auto& [law, count] : results.cases_by_law) EXPECT_GT(count, 0U) << law;
    }
}

TEST(Generators, ReachEveryListedClassInADefaultRun) {
    std::map<const Family*, std::set<std::string>> unreached;
    for (const RuleSystem* system : rule_systems()) {
        for (const Family& family : system->families)
            unreached[&family].insert(family.classes.begin(), family.classes.end());
    }
    const Schedule schedule(rule_systems(), {});
    for (std::uint64_t index = 0; index < default_case_count; ++index) {
        const auto drawn = schedule.draw(1, index);
        ASSERT_TRUE(drawn);
        for (const std::string& reached : drawn->scenario->classes()) unreached[drawn->family].erase(reached);
    }
    for (const auto& [family, classes] : unreached) EXPECT_THAT(classes, IsEmpty()) << family->name;
}

TEST(Faults, AreAllCaughtByGeneratedCasesAndEveryLawCatchesOneUnaided) {
    const Detection detection = detect_faults(registrations(), {.seed = 1, .jobs = 2});
    EXPECT_GE(detection.faults.size(), 120U);
    EXPECT_THAT(detection.missed(), IsEmpty());
    ASSERT_THAT(detection.laws, testing::Not(IsEmpty()));
    for (const LawFindings& law : detection.laws) EXPECT_GT(law.faults, 0U) << law.law;
    EXPECT_LE(detection.median_moves().at("plies"), 3);
}

}  // namespace
}  // namespace sanki
