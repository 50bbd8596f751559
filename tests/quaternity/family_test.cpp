#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "engine/quaternity/request.hpp"
#include "properties/driver/check_laws.hpp"
#include "properties/quaternity/plan.hpp"
#include "properties/quaternity/system.hpp"

namespace sanki::quaternity {
namespace {

const Family& match_family() { return quaternity_system().families.front(); }

/// As many cases as the family has in a default run.
std::vector<std::unique_ptr<Scenario>> default_share(std::uint64_t seed) {
    Random random(seed);
    std::vector<std::unique_ptr<Scenario>> cases(1100);
    for (unsigned index = 0; index < cases.size(); ++index) {
        cases[index] = match_family().build(match_family().draw(random, index % (max_plan_size + 1)));
    }
    return cases;
}

bool is_caught_by(const Fault& fault, const Scenario& scenario) {
    return std::ranges::any_of(scenario.questions(), [&](const Question& question) {
        return !response_texts_agree(fault.answer(question.request), quaternity_system().reference(question.request));
    });
}

TEST(QuaternityFamily, TheReferencePasses) {
    InProcess reference([](std::string_view request) { return quaternity_system().reference(request); });
    const LawResults results = check_laws(quaternity_system(), reference, {.seed = 3, .cases = 600});
    EXPECT_TRUE(results.passed()) << results.text;
    for (const auto& [law, cases] : results.cases_by_law) EXPECT_GT(cases, 0U) << law;
}

TEST(QuaternityFamily, ReachesEveryClassAndCatchesEveryFault) {
    const auto cases = default_share(1);
    std::set<std::string> reached;
    for (const auto& scenario : cases) {
        for (const std::string& name : scenario->classes()) reached.insert(name);
    }
    EXPECT_EQ(reached, std::set(match_family().classes.begin(), match_family().classes.end()));
    for (const Fault& fault : quaternity_system().faults) {
        const auto catches = [&](const auto& scenario) {
            return scenario->level() <= fault.level && is_caught_by(fault, *scenario);
        };
        EXPECT_TRUE(std::ranges::any_of(cases, catches)) << fault.name;
    }
}

TEST(QuaternityFamily, EachLawCatchesAFaultWithoutAgreement) {
    const auto cases = default_share(2);
    for (const Law& law : match_family().laws) {
        const auto catches_some_fault = [&](const auto& scenario) {
            return std::ranges::any_of(quaternity_system().faults, [&](const Fault& fault) {
                InProcess subject(fault.answer);
                Probe probe(subject);
                return law.check(probe, *scenario).has_value();
            });
        };
        EXPECT_TRUE(std::ranges::any_of(cases, catches_some_fault)) << law.id;
    }
}

TEST(QuaternityFamily, AnyPlanBuildsACaseOfItsLevelThatObeysTheLaws) {
    Random random(4);
    InProcess reference([](std::string_view request) { return quaternity_system().reference(request); });
    for (int count = 0; count < 400; ++count) {
        std::vector<std::uint8_t> bytes{match_choice_kinds};
        for (std::size_t left = random.below(200); left > 0; --left) bytes.push_back(random.byte());
        const auto scenario = match_family().build(*decode_plan(bytes, match_choice_kinds));
        const std::string request = scenario->questions().front().request;
        const bool is_malformed = quaternity_system().reference(request).find("\"malformed\"") != std::string::npos;
        ASSERT_EQ(is_malformed, scenario->level() == Level::Abi) << request;
        for (const Law& law : match_family().laws) {
            Probe probe(reference);
            ASSERT_FALSE(law.check(probe, *scenario)) << law.id << ": " << request;
        }
    }
}

TEST(QuaternityFamily, AFailureShrinksToAFewActionsAndNamesItsRule) {
    for (const std::string name : {"no-cascade", "offer-survives-pass", "move-never-vetoed", "undo-forgets-votes"}) {
        const Fault& fault = *std::ranges::find(quaternity_system().faults, "quaternity-" + name, &Fault::name);
        InProcess subject(fault.answer);
        const LawResults results = check_laws(quaternity_system(), subject, {.seed = 5});
        ASSERT_TRUE(results.counterexample) << name;
        const std::string& request = results.counterexample->evidence.request;
        EXPECT_LE(std::ranges::count(request.substr(request.find("actions")), '{'), 4) << results.text;
        EXPECT_EQ(std::ranges::count(results.counterexample->rules, fault.rule), 1) << results.text;
    }
}

TEST(QuaternityFamily, SimplifyAndBlameTakeAnyText) {
    const RuleSystem& system = quaternity_system();
    for (const char* text : {"", "[]", R"({"op":"describe"})", R"({"op":"quaternity_match","position":3,"actions":7})",
                             R"({"op":"quaternity_match",)"}) {
        EXPECT_TRUE(system.simplify(text).empty()) << text;
        EXPECT_EQ(blame(system, {encode_request({}), system.reference(encode_request({})), text}).at(0), "QJSON-7")
            << text;
    }
}

}  // namespace
}  // namespace sanki::quaternity
