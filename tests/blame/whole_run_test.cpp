#include <gmock/gmock.h>

#include "properties/harness/json.hpp"
#include "suite/run/run.hpp"
#include "suite/systems/registry.hpp"

namespace sanki {
namespace {

/// Each fault answers where those before it are right.
RunResults run_with(const std::vector<std::string>& faults, const RunOptions& options) {
    const Answerer answer = [&](std::string_view request) {
        std::string right = reference_answer(request);
        for (const std::string& fault : faults) {
            if (std::string given = faulty_answerer(fault)(request); !response_texts_agree(given, right)) return given;
        }
        return right;
    };
    Interruption interruption;
    return run_check(registrations(), in_process_subject("faulty", answer), options, interruption);
}

RunOptions of_positions(KnownFailures known = {}) {
    return {.cases = 400,
            .selection = {.levels = {"required"}, .operations = {"legal_moves", "classify"}},
            .known = std::move(known)};
}

TEST(WholeRun, ARuleDoesNotExcuseABugInItsNeighbour) {
    for (const auto& [fault, own, neighbour] :
         {std::tuple("nomove-ignores-drops", "SET-3", "TERM-2"), {"capture-promotions-unlisted", "SET-1", "PROMO-2"}}) {
        const RunResults hidden = run_with({fault}, of_positions({{}, {neighbour}}));
        ASSERT_EQ(hidden.groups.size(), 1U) << fault;
        EXPECT_EQ(hidden.groups.front().rule, own);
        EXPECT_TRUE(run_with({fault}, of_positions({{}, {own}})).passed()) << fault;
    }
}

TEST(WholeRun, TwoBugsGiveTwoGroupsEachWithAShrunkExampleOfItsOwn) {
    const RunResults results = run_with({"xiongqi-knight-hobbled", "knight-drop-restricted"}, of_positions());
    std::vector<std::string> rules;
    for (const FailureGroup& group : results.groups) {
        rules.push_back(group.rule);
        const Failure& example = group.examples.front();
        EXPECT_TRUE(example.is_shrunk());
        const auto& faults = example.registration->system->faults;
        EXPECT_TRUE(std::ranges::any_of(faults, [&](const Fault& fault) {
            return fault.rule == group.rule && reproduces(fault, example.evidence);
        }));
    }
    EXPECT_THAT(rules, testing::UnorderedElementsAre("PIECE-1", "DROP-3"));
}

TEST(WholeRun, BugsThatAGameCanReachComeFirst) {
    const RunResults results =
        run_with({"unknown-arguments-ignored", "exact-bank-overruns", "xiongqi-never-castles"},
                 {.cases = 600, .strict = true, .selection = {.operations = {"legal_moves", "clock"}}});
    std::vector<std::string> rules;
    rules.reserve(results.groups.size());
    for (const FailureGroup& group : results.groups) rules.push_back(group.rule);
    EXPECT_THAT(rules, testing::ElementsAre("CASTLE-1", "CLOCK-9", "ABI-13"));
}

}  // namespace
}  // namespace sanki
