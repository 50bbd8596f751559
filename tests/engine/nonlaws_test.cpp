// Each test is the counter-example to one tempting law, so that nobody comes to assert that law.
#include <gtest/gtest.h>

#include "tests/engine/story.hpp"

namespace sanki::testing {
namespace {

using enum Seat;

TEST(NonLaw1, MoreEventsCanShortenTheChain) {
    Story story("F1 a1a4@10, S1 e8e7@20, F2 a4a5@30");
    EXPECT_EQ(story.chain(), "a1a4 e8e7 a4a5");
    EXPECT_EQ(story.add("F1 a1a2@5").chain(), "a1a2 e8e7");
}

TEST(NonLaw2, AnEarlierChainIsNotTheLaterOneFiltered) {
    const Story story("F1 a1a4@100, S1 e8e7@50");
    EXPECT_EQ(story.chain(100), "a1a4 e8e7");
    EXPECT_EQ(story.chain(60), "");
}

TEST(NonLaw3, TheTerminalInstantCanBeBeforeTheGameIsOver) {
    const Story story("F1 e1e2@10, S1 g8h8@100, F2 a1a8@20", back_rank_mate);
    EXPECT_EQ(story.end(), "checkmate 100/0 at 20");
    EXPECT_EQ(story.end(99), "ongoing");
}

TEST(NonLaw4, IllegalPliesCanBlockASlotForGood) {
    Story story("F1 junk@1..7, F1 a1a4@10");
    EXPECT_EQ(story.chain(), "a1a4");
    EXPECT_EQ(story.add("F1 junk@8").chain(), "");
    EXPECT_EQ(story.add("F1 a1a2@400").chain(), "");
}

TEST(NonLaw5, JunkCanCancelAPremove) {
    Story story("F1 a1a4@100, S1 e8e7@10, S1 e8d8@110");
    EXPECT_EQ(story.chain(), "a1a4 e8e7");
    EXPECT_EQ(story.add("S1 junk@11..18").chain(), "a1a4 e8d8");
}

TEST(NonLaw6, TheDrawFlagCanChangeTheChain) {
    EXPECT_EQ(Story("F1 junk@1..7, F1 junk3@8, F1 a1a4@10").chain(), "a1a4");
    EXPECT_EQ(Story("F1 junk@1..7, F1 junk3@8+draw, F1 a1a4@10").chain(), "");
}

TEST(NonLaw7, SendingAPremoveAgainRevivesIt) {
    Story story("F1 a1a4@100, S1 e8e7@50, S1 e8d8@60");
    EXPECT_EQ(story.chain(), "a1a4 e8d8");
    EXPECT_EQ(story.add("S1 e8e7@70").chain(), "a1a4 e8e7");
}

TEST(NonLaw8, ATieBetweenPremovesGoesToTheLargestId) {
    EXPECT_EQ(Story("F1 a1a4@100, S1 e8e7@50, S1 e8d8@50").chain(), "a1a4 e8d8");
    EXPECT_EQ(Story("F1 a1a4@100, S1 e8e7@100, S1 e8d8@100").chain(), "a1a4 e8e7");
}

TEST(NonLaw9, APlyThatSurfacesLateCanSpoilAClaimOnTime) {
    EXPECT_EQ(Story("F1 a1a4@10").verdict(First, 611), "timeout 100/0");
    EXPECT_EQ(Story("F1 a1a4@10, S1 e8e7@611").verdict(First, 611), "timeout 100/0");
    EXPECT_EQ(Story("F1 a1a4@10, S1 e8e7@610").verdict(First, 611), "resignation 0/100");
}

TEST(NonLaw10, LearningOfAPlyCanReopenASessionOrRightAWrongClaim) {
    Story on_time = Story("F1 a1a4@10").conclude(First, "timeout 100/0", 611);
    EXPECT_EQ(on_time.outcome(), "timeout 100/0 at 611");
    EXPECT_EQ(on_time.add("S1 e8e7@610").outcome(), "none");

    Story resigning = Story("F1 a1a4@10").conclude(First, "resignation 0/100", 611);
    EXPECT_EQ(resigning.outcome(), "none");
    EXPECT_EQ(resigning.add("S1 e8e7@610").outcome(), "resignation 0/100 at 611");
}

TEST(NonLaw11, AnEarlierConclusionRevealedLateTakesOver) {
    Story story = Story("F1 a1a4@10+draw, S1 e8e7@20").conclude(Second, "resignation 100/0", 400);
    EXPECT_EQ(story.outcome(), "resignation 100/0 at 400");
    EXPECT_EQ(story.conclude(Second, "agreement 50/50", 15).outcome(), "agreement 50/50 at 15");
}

TEST(NonLaw12, OneMoreAttestationCanMakeAClaimWrong) {
    Story story = Story("F1 a1a4@10").attest(10).conclude(First, "timeout 100/0", 611).attest(611);
    EXPECT_EQ(story.outcome(), "timeout 100/0 at 611");
    EXPECT_EQ(story.attest(605).outcome(), "none");
}

TEST(NonLaw13, DelayCanSpoilAResignation) {
    EXPECT_EQ(Story().conclude(First, "resignation 0/100", 600).outcome(), "resignation 0/100 at 600");
    EXPECT_EQ(Story().conclude(First, "resignation 0/100", 601).outcome(), "none");
    EXPECT_EQ(Story().verdict(First, 601), "timeout 0/100");
}

TEST(NonLaw14, APlyInTheSameSecondAffectsAConclusion) {
    Story story = Story().conclude(Second, "resignation 100/0", 50);
    EXPECT_EQ(story.outcome(), "resignation 100/0 at 50");
    EXPECT_EQ(story.add("F1 a1a4@50+draw").outcome(), "none");
    EXPECT_EQ(story.verdict(Second, 50), "agreement 50/50");
}

TEST(NonLaw15, APlayerOutOfTimeCanStillAcceptADraw) {
    const Story story("F1 a1a4@10+draw");
    EXPECT_EQ(story.verdict(Second, 1000), "agreement 50/50");
    EXPECT_EQ(story.verdict(First, 1000), "timeout 100/0");
}

TEST(NonLaw16, ThereAreTimesWhenNeitherPlayerCanResign) {
    Story story("F1 a1a4@10+draw");
    EXPECT_EQ(story.conclude(First, "resignation 0/100", 1000).conclude(Second, "resignation 100/0", 1000).outcome(),
              "none");
}

TEST(NonLaw17, AWaitingPremoveDeclinesAnOfferAtOnce) {
    const Story story("F1 a1a4@100+draw, S1 e8e7@50");
    for (int cutoff = 0; cutoff <= 1300; ++cutoff)
        ASSERT_NE(story.verdict(Second, cutoff), "agreement 50/50") << cutoff;
}

TEST(NonLaw18, AMatePlayedTooLateLoses) {
    EXPECT_EQ(Story("F1 a1a8@601", back_rank_mate).end(700), "timeout 0/100 at 601");
    EXPECT_EQ(Story("F1 a1a8@600", back_rank_mate).end(700), "checkmate 100/0 at 600");
}

TEST(NonLaw19, ASessionCanBeOngoingOnADeadBoard) {
    const Story story("", "4k^3/8/8/8/8/8/8/4K^3 / W/w");
    EXPECT_EQ(story.end(), "ongoing");
    EXPECT_EQ(story.verdict(First), "resignation 0/100");
}

TEST(NonLaw20, ThinkingLongerCanLeaveMoreTime) {
    const TimeControl control{{Seconds{10}, std::nullopt, std::nullopt}, {Seconds{5}, Seconds{100}, std::nullopt}};
    const auto budget_after = [&](int spent) {
        return Budgets(control).of(charge(control, fresh_clock(control), Seconds{spent}).value()).count();
    };
    EXPECT_EQ(budget_after(10), 5);
    EXPECT_EQ(budget_after(11), 104);
}

TEST(NonLaw21, APlayerCanFlagBeforeTheLastPeriod) {
    Story story("F1 a1a4@11");
    story.session.terms.time_control = {{Seconds{10}, Seconds{0}, 2}, {Seconds{100}, std::nullopt, std::nullopt}};
    EXPECT_EQ(story.end(), "timeout 0/100 at 11");
}

}  // namespace
}  // namespace sanki::testing
