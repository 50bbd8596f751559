#include <gmock/gmock.h>

#include "engine/nostr/validation.hpp"
#include "properties/kernel/generators/session/events.hpp"
#include "suite/fuzzing/bag_input.hpp"
#include "suite/fuzzing/inputs.hpp"
#include "suite/fuzzing/targets.hpp"

namespace sanki::fuzz {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;

TEST(FuzzInput, OfAMoveIsAPositionAndAContent) {
    EXPECT_THAT(requests_of_input("move", "8 / W/w\n[\n]"),
                ElementsAre(R"({"op":"apply","position":"8 / W/w","move":"[\n]"})"));
}

TEST(FuzzInput, OfAClockHasThreeSpellingsOfANumber) {
    const auto [control, clock, spent] = decode_clock_input("\x01\xFF\x2C\x01\0\0\0\0\x04\0\0\x07\xEF"sv);
    EXPECT_THAT(control, ElementsAre(Period{Seconds{300}, Seconds{3}, std::nullopt}));
    EXPECT_EQ(clock, (Clock{0, 7, Seconds{time_limit - 1}}));
    EXPECT_EQ(spent, Seconds{0});
}

TEST(FuzzInput, OfAPlanKeepsItsMeaningWhenKindsAreAdded) {
    const std::string_view stored = "\x02\x09\x0F\x17\x01\x02"sv;
    for (const std::uint8_t kinds : {15, 16, 40}) {
        const PlanInput input = decode_plan_input(stored, kinds).value();
        EXPECT_EQ(input.question, 2);
        EXPECT_EQ(input.law, 9);
        EXPECT_THAT(input.plan, ElementsAre(Choice(choice::Move{.aim = Trait::Capture, .pick = 2})));
    }
    EXPECT_FALSE(decode_plan_input(stored, 14));
}

TEST(FuzzInput, OfABagIsSignedWithItsReferencesFilledIn) {
    const auto [texts, told] =
        decode_bag_input("a|3420|1|5\tx\twork|8\nb|3422|2|6\t\te|#a||#rules\tp|@1\ntold\t\taccepted|#b");
    ASSERT_EQ(texts.size(), 2U);
    const nostr::Event first = nostr::validate_event(texts[0]).value();
    const nostr::Event second = nostr::validate_event(texts[1]).value();
    EXPECT_GE(nostr::difficulty_of(first.id), 8);
    EXPECT_THAT(second.tags, ElementsAre(nostr::Tag{"e", first.id.hex(), "", nostr::sashite_rules().hex()},
                                         nostr::Tag{"p", first.pubkey.hex()}));
    EXPECT_THAT(told.accepted.value(), ElementsAre(second.id));
}

TEST(FuzzInput, IsKnownByWhereFuzzersLeaveIt) {
    EXPECT_EQ(target_of_path("corpus/feen/0a1b"), "feen");
    EXPECT_EQ(target_of_path("/x/build/fuzz/findings/move/crash-0a1b"), "move");
    EXPECT_EQ(target_of_path("out/artifacts/bag/address/timeout-0a1b"), "bag");
    EXPECT_EQ(target_of_path("clusterfuzz-testcase-minimized-session-5071"), "session");
    EXPECT_FALSE(target_of_path("session/game.jsonl"));
    EXPECT_FALSE(target_of_path("crash-0a1b"));
}

}  // namespace
}  // namespace sanki::fuzz
