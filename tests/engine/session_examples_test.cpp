#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/session/fate.hpp"
#include "tests/engine/answers.hpp"
#include "tests/engine/rule_pages.hpp"
#include "tests/engine/story.hpp"

namespace sanki::testing {
namespace {

Json clock_in(const std::string& cell) {
    const Json numbers = Json::parse("[" + cell + "]");
    return {{"period", numbers[0]}, {"plies_in_period", numbers[1]}, {"remaining", numbers[2]}};
}

/// The moves in turn, a second apart.
Story game_of(const std::vector<std::string>& moves, std::string_view position = rook_ending) {
    Story story("", position);
    int half_move = 0;
    for (const std::string& move : moves) {
        ++half_move;
        story.add(fmt::format("{}{} {}@{}", half_move % 2 == 1 ? 'F' : 'S', step_of(half_move), move, half_move));
    }
    return story;
}

TEST(SessionExamples, EveryClockExampleHolds) {
    const auto rows = table_rows("session.md", "| Time control | Clock (p,n,r) | e | Result |");
    EXPECT_EQ(rows.size(), 14U);
    for (const Row& row : rows) {
        const Json expected =
            row[3] == "flag" ? Json{{"kind", "flagged"}} : Json{{"kind", "continued"}, {"clock", clock_in(row[3])}};
        EXPECT_EQ(ask({{"op", "clock"},
                       {"time_control", Json::parse(row[0])},
                       {"clock", clock_in(row[1])},
                       {"elapsed", std::stoi(row[2])}}),
                  expected)
            << row[0] << " " << row[1] << " " << row[2];
    }
}

TEST(SessionExamples, EveryNonLawOnThePageHasATest) {
    const auto& tests = *::testing::UnitTest::GetInstance();
    std::vector<std::string> suites(tests.total_test_suite_count());
    for (int index = 0; index < std::ssize(suites); ++index) suites[index] = tests.GetTestSuite(index)->name();
    const auto rows = table_rows("session.md", "| Id | False claim | Counter-example |");
    EXPECT_EQ(rows.size(), 21U);
    for (const Row& row : rows)
        EXPECT_THAT(suites, ::testing::Contains("NonLaw" + row[0].substr(row[0].find('-') + 1)));
}

TEST(SessionExamples, AClockFlagsExactlyPastItsBudget) {
    const std::array<Period, 4> periods{{{Seconds{3}, std::nullopt, std::nullopt},
                                         {Seconds{2}, Seconds{5}, std::nullopt},
                                         {Seconds{0}, Seconds{4}, 1},
                                         {Seconds{7}, Seconds{0}, 2}}};
    for (int digits = 0; digits < 64; ++digits) {
        const TimeControl control{periods[digits % 4], periods[digits / 4 % 4], periods[digits / 16]};
        for (std::int64_t period = 0; period < 3; ++period) {
            const Clock clock = fresh_clock(control, period);
            const Seconds budget = Budgets(control).of(clock);
            EXPECT_TRUE(charge(control, clock, budget)) << digits;
            EXPECT_FALSE(charge(control, clock, budget + Seconds{1})) << digits;
        }
    }
}

TEST(SessionExamples, OnePlyCrossesAMillionPeriods) {
    const TimeControl control(1'000'000, {Seconds{1}, std::nullopt, std::nullopt});
    EXPECT_EQ(charge(control, fresh_clock(control), Seconds{1'000'000}), (Clock{999'999, 1, Seconds{0}}));
}

TEST(SessionExamples, APremoveDoesNotPullTheAnchorBack) {
    Story story("F1 a1a4@10, S1 e8e7@1, F2 a4a5@14");
    story.session.terms.time_control = {{Seconds{0}, Seconds{10}, 1}};
    EXPECT_EQ(story.chain(20), "a1a4 e8e7 a4a5");
    EXPECT_EQ(story.end(20), "ongoing");
}

TEST(SessionExamples, RepeatingAPremoveCanAddAnOffer) {
    EXPECT_EQ(Story("F1 a1a4@100, S1 e8e7@50, S1 e8e7@60+draw").verdict(Seat::First), "agreement 50/50");
}

TEST(SessionExamples, ThereIsAVerdictFromTheStartOn) {
    Story story;
    story.session.terms.start = instant(100);
    EXPECT_EQ(story.verdict(Seat::Second, 99), "before_start");
    EXPECT_EQ(story.verdict(Seat::Second, 100), "resignation 100/0");
}

TEST(SessionExamples, TheStartCountsTowardsRepetition) {
    const Story story = game_of({"a1a2", "e8e7", "a2a1", "e7e8", "a1a2", "e8e7", "a2a1", "e7e8"});
    EXPECT_EQ(story.end(7), "ongoing");
    EXPECT_EQ(story.end(8), "repetition 50/50 at 8");
}

TEST(SessionExamples, RepetitionReachesAcrossIrreversibleMoves) {
    const Story story =
        game_of({"c5d5", "h8h7", "d5c5", "h7h8", "c5d5", "h8h7", "d5c5", "h7h8"}, "7k^/8/8/2S5/8/8/8/G^7 / C/w");
    EXPECT_EQ(story.end(), "repetition 50/50 at 8");
}

TEST(SessionExamples, ADropAmong64PiecesIsInconsistentEvenWhenLate) {
    Story story("F1 fu*a4@700", "4k^3/8/8/8/8/8/8/4K^3 62F/ J/j");
    EXPECT_EQ(story.verdict(Seat::First, 699), "timeout 0/100");
    EXPECT_EQ(story.verdict(Seat::First, 700), "inconsistent");
    EXPECT_EQ(story.conclude(Seat::First, "resignation 0/100", 5).outcome(), "resignation 0/100 at 5");
    EXPECT_EQ(story.conclude(Seat::Second, "impossible 60/40", 800).outcome(), "inconsistent");
}

TEST(SessionExamples, EveryPlyIsAccountedFor) {
    Story story(
        "F1 a1a2@1, F1 a1a3@2, F1 junk@10, F1 junk10@11, F1 a1a4@12, F1 a1a5@13, F3 a1a2@20, F301 a1a2@20, S1 "
        "e8e7@501, S1 junk@20..28");
    story.session.terms.start = instant(2);
    story.session.plies[1].session = EventId::filled(0x56);
    const Replay replay(story.session);
    std::vector<Fate> fates;
    for (const PlyAccount& account : account_for_plies(replay, instant(500))) fates.push_back(account.fate);
    using enum Fate;
    std::vector<Fate> expected{BeforeStart, OtherSession,   Illegal,     Twin,       Selected,
                               Outranked,   SlotNotReached, StepTooHigh, AfterCutoff};
    expected.insert(expected.end(), 8, Illegal);
    expected.push_back(BeyondCap);
    EXPECT_EQ(fates, expected);
}

}  // namespace
}  // namespace sanki::testing
