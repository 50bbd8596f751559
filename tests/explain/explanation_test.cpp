#include <gmock/gmock.h>

#include "engine/abi/request.hpp"
#include "engine/position/feen.hpp"
#include "suite/report/explanation_text.hpp"
#include "suite/systems/kernel/explanation/request.hpp"

namespace sanki {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

std::string text_of(const abi::Request& request) { return to_text(kernel_explanation(abi::encode_request(request))); }

class ExplainedSession : public ::testing::Test {
  protected:
    void play(Seat seat, const char* content, int at, bool draw = false) {
        const EventId id = EventId::filled(static_cast<std::uint8_t>(session.plies.size() + 1));
        session.plies.push_back({id, session.terms.players[seat], session.terms.id, 1, draw, content, instant(at)});
    }
    Conclusion claim(std::uint8_t id, Seat seat, Verdict verdict, int at) const {
        return {EventId::filled(id), session.terms.players[seat], session.terms.id, Claim::of(verdict), instant(at)};
    }

    static constexpr const char* rook_up = R"(["a1","a4",null])";
    static constexpr const char* king_down = R"(["e8","e7",null])";
    static constexpr const char* king_left = R"(["e8","d8",null])";

    Session session{{EventId::filled(0x55),
                     {{PublicKey::filled(0x0a), PublicKey::filled(0x14)}},
                     std::nullopt,
                     {{Seconds{300}, Seconds{3}, std::nullopt}},
                     parse_feen("4k^3/8/8/8/8/8/8/R3K^3 / W/w").value(),
                     instant(0)},
                    {},
                    {}};
};

TEST_F(ExplainedSession, ShowsTheBoardTheTimelineAndEachSlot) {
    play(Seat::First, rook_up, 10, true);
    play(Seat::Second, R"(["e8","e6",null])", 5);
    EXPECT_EQ(text_of(abi::StateAt{session, instant(20)}), R"( 8  .  .  .  .  k^ .  .  .
 7  .  .  .  .  .  .  .  .
 6  .  .  .  .  .  .  .  .
 5  .  .  .  .  .  .  .  .
 4  R  .  .  .  .  .  .  .
 3  .  .  .  .  .  .  .  .
 2  .  .  .  .  .  .  .  .
 1  .  .  .  .  K^ .  .  .
    a  b  c  d  e  f  g  h
After 1 Ply: 4k^3/8/8/8/R7/8/8/4K^3 / w/W

Timeline (* counted, x did not)
    0 |        start
    5 x second 1. e8-e6
   10 * first  1. a1-a4 +draw
   20 |        cutoff
  310 |        last second in time for second

Self-timed session in chess/chess, starting at 0. Time control: 300 s + 3 s.
It starts from 4k^3/8/8/8/8/8/8/R3K^3 / W/w
Half-move 1: first, step 1, boundary 0
  played  010101..0101 a1-a4 +draw at 10: charged 10 s, leaving 293 s
Half-move 2: second, step 1, boundary 10, unfilled
  illegal 020202..0202 e8-e6 at 5, premove: the piece does not reach that square (MOVE-5)
At 20 the game is ongoing after 1 Ply: second is on move since 10, and in time until 310.
  Clocks: first 293 s; second 300 s.
  If first concludes then: resignation 0/100, as there is no ending, no offer to accept and no expired clock (VERDICT-5).
  If second concludes then: agreement 50/50, as the opponent's draw offer stands (VERDICT-3).
)");
}

TEST_F(ExplainedSession, SaysWhyEachRivalLost) {
    play(Seat::First, rook_up, 100);
    play(Seat::Second, king_down, 40);
    play(Seat::Second, king_down, 50);
    play(Seat::Second, king_left, 50);
    play(Seat::Second, king_left, 100);
    EXPECT_THAT(text_of(abi::StateAt{session, instant(200)}),
                AllOf(HasSubstr("at 40, premove: a later premove is legal (SEL-2)"),
                      HasSubstr("e8-e7 at 50, premove: a tie between premoves goes to the largest id (SEL-2)"),
                      HasSubstr("played  040404..0404 e8-d8 at 50, premove: charged 0 s, leaving 303 s"),
                      HasSubstr("e8-d8 at 100: a legal premove comes before any live move (SEL-6)")));
}

TEST_F(ExplainedSession, TellsALatePlyFromAbandonment) {
    play(Seat::First, rook_up, 310);
    const Verdict resigns = Verdict::loss(Seat::First, Status::Resignation);
    EXPECT_THAT(text_of(abi::Check{session, claim(9, Seat::First, resigns, 309)}),
                HasSubstr("then is timeout 0/100, as the player on move is out of time (VERDICT-4)"));
    EXPECT_THAT(text_of(abi::Check{session, claim(9, Seat::First, resigns, 310)}),
                AllOf(HasSubstr("charged 310 s, which is 10 s too many (CHAIN-3)"),
                      HasSubstr("then is timeout 0/100, as the last Ply came too late (CHAIN-3)")));
}

TEST_F(ExplainedSession, SaysWhatBecameOfEachConclusion) {
    const Verdict resigns = Verdict::loss(Seat::Second, Status::Resignation);
    std::vector conclusions{claim(1, Seat::First, resigns, 10), claim(2, Seat::Second, resigns, 20),
                            claim(3, Seat::Second, resigns, 20), claim(4, Seat::Second, resigns, 30),
                            claim(5, Seat::Second, resigns, 5)};
    conclusions.back().signer = PublicKey::filled(0x77);
    EXPECT_THAT(text_of(abi::SelectConclusion{session, conclusions}),
                AllOf(HasSubstr("at 10: wrong, so without effect (CONCL-6)"),
                      HasSubstr("0202 second claims resignation 100/0 at 20: right, and canonical"),
                      HasSubstr("at 20: right, but a tie goes to the smallest id"),
                      HasSubstr("at 30: right, but an earlier one is canonical"),
                      HasSubstr("at 5: no verdict, as its signer holds neither seat (CONCL-2)")));
}

TEST_F(ExplainedSession, ReportsAnInconsistentReplay) {
    session.terms.position = parse_feen("4k^3/8/8/8/8/8/8/4K^3 62F/ J/j").value();
    play(Seat::First, R"([null,"a4","fu"])", 10);
    play(Seat::Second, king_down, 20);
    EXPECT_THAT(text_of(abi::StateAt{session, instant(50)}),
                AllOf(HasSubstr("At 50 the replay is inconsistent"), HasSubstr("step 1, not reached")));
}

TEST_F(ExplainedSession, KeepsContentFromDrivingTheTerminal) {
    play(Seat::First, "\x1B[2J\nplayed", 10);
    EXPECT_THAT(text_of(abi::StateAt{session, instant(50)}),
                AllOf(HasSubstr(R"('\u001b[2J\u000aplayed')"), Not(HasSubstr("\x1B"))));
}

TEST(Explanation, ListsTheMovesThatAreNearlyLegal) {
    EXPECT_THAT(text_of(abi::LegalMoves{parse_feen("k^7/8/1K^N5/8/8/8/8/8 F/ J/j").value()}),
                AllOf(HasSubstr("may not give mate (DROP-5): fu*a7\n"), HasSubstr("(CHECK-3): b6-a7 b6-b7\n")));
}

TEST(Explanation, NamesTheRuleThatMovesAClock) {
    const TimeControl control{{Seconds{60}, Seconds{10}, 3}, {Seconds{900}, std::nullopt, std::nullopt}};
    EXPECT_THAT(text_of(abi::ChargeClock{control, {0, 2, Seconds{5}}, Seconds{15}}),
                AllOf(HasSubstr("900 s in period 1"), HasSubstr("(CLOCK-8)")));
    EXPECT_THAT(text_of(abi::ChargeClock{control, {0, 2, Seconds{5}}, Seconds{16}}),
                AllOf(HasSubstr("It flags"), HasSubstr("(CLOCK-6)")));
}

TEST(Explanation, GivesTheCauseOfARefusalAndNothingForOtherOperations) {
    EXPECT_THAT(to_text(kernel_explanation(R"({"op":"elapsed","anchor":-1,"timing":0})")),
                AllOf(HasSubstr("malformed: anchor"), HasSubstr("(ABI-15)")));
    EXPECT_EQ(to_text(kernel_explanation(R"({"op":"describe"})")), "");
}

}  // namespace
}  // namespace sanki
