#include <gmock/gmock.h>

#include <set>

#include "properties/kernel/model/catalogue.hpp"
#include "properties/kernel/strictness/family.hpp"
#include "properties/kernel/strictness/faults.hpp"
#include "tests/model/agreement.hpp"

namespace sanki {
namespace {

/// Fewer than a default run gives this family.
std::vector<std::unique_ptr<Scenario>> odd_scenarios() {
    const Family family = strictness_family();
    Random random(1);
    std::vector<std::unique_ptr<Scenario>> scenarios(600);
    for (auto& scenario : scenarios) scenario = family.build(family.draw(random, max_plan_size / 2));
    return scenarios;
}

bool shows_in(const Fault& fault, const Scenario& scenario) {
    return scenario.level() == fault.level && std::ranges::any_of(scenario.questions(), [&](const Question& question) {
               const std::string right = abi::answer(question.request).value();
               const std::string given = fault.answer(question.request);
               return right.starts_with(R"({"error")") ? !response_texts_agree(right, given) : right != given;
           });
}

TEST(Strictness, ReachesEveryClassThatItLists) {
    std::set<std::string> reached;
    for (const auto& scenario : odd_scenarios()) {
        for (const std::string& name : scenario->classes()) reached.insert(name);
    }
    EXPECT_THAT(reached, ::testing::IsSupersetOf(strictness_family().classes));
}

TEST(Strictness, ShowsEveryFaultInReadingRequestsAtItsLevel) {
    std::vector<Fault> faults = strictness_faults();
    for (const Fault& fault : model_faults()) {
        if (fault.level == Level::Abi || fault.rule == "MODEL-2") faults.push_back(fault);
    }
    const auto scenarios = odd_scenarios();
    for (const Fault& fault : faults) {
        EXPECT_TRUE(std::ranges::any_of(scenarios, [&](const auto& scenario) { return shows_in(fault, *scenario); }))
            << fault.name;
    }
}

TEST(Strictness, RequiresNothingButTheRefusalsOfModel2) {
    for (const auto& scenario : odd_scenarios()) {
        if (scenario->level() != Level::Required) continue;
        for (const Question& question : scenario->questions()) {
            EXPECT_THAT(abi::answer(question.request).value(), ::testing::HasSubstr("(MODEL-2)"));
        }
    }
}

TEST(Strictness, AnyPlanBuildsRequestsOnWhichTheModelAgreesAndNoFaultThrows) {
    const Family family = strictness_family();
    const std::vector<Fault> faults = strictness_faults();
    Random random(2);
    for (int round = 0; round < 1500; ++round) {
        Plan plan(random.below(5));
        for (Choice& choice : plan) {
            choice.kind = random.percent(25) ? 0 : static_cast<std::uint8_t>(random.below(family.kinds));
            for (std::uint8_t& value : choice.values) value = random.byte();
            // The last sample, a `ggn` table, would take most of the time.
            if (choice.kind == 0) choice.values[0] %= 12;
        }
        const std::vector<Question> questions = family.build(plan)->questions();
        ASSERT_FALSE(questions.empty());
        for (const Question& question : questions) ASSERT_TRUE(model_agrees(question.request));
        for (const Fault& fault : faults) ASSERT_NO_THROW(fault.answer(questions.back().request)) << fault.name;
    }
}

}  // namespace
}  // namespace sanki
