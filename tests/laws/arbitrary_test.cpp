#include "properties/kernel/arbitrary.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "engine/position/legality.hpp"
#include "engine/position/regular.hpp"
#include "engine/position/status.hpp"
#include "engine/session/conclusion.hpp"

namespace sanki {
namespace {

using testing::HasSubstr;

/// The first value that is `wanted`, shrunk as RapidCheck shrinks a failure.
template <class Value, class Wanted>
Value smallest(const rc::Gen<Value>& values, Wanted wanted) {
    rc::Random random(1);
    for (int tries = 0; tries < 1000; ++tries) {
        const rc::Shrinkable<Value> drawn = values(random.split(), rc::kNominalSize);
        if (wanted(drawn.value())) return rc::shrinkable::findLocalMin(drawn, wanted).first;
    }
    throw std::runtime_error("no value is as wanted");
}

TEST(Arbitrary, AMateShrinksToAFewPiecesAndPrintsAsFeen) {
    const Position mate = smallest(
        gen::positions(), [](const Position& position) { return classify(position) == PositionStatus::Checkmate; });
    EXPECT_LE(piece_count(mate), 6);
    EXPECT_THAT(rc::toString(mate), HasSubstr(R"(request: {"op":"classify","position":")"));
}

TEST(Arbitrary, ADropShrinksToTheRoyalsAndOnePiece) {
    const TriedMove drop = smallest(gen::tried_moves(), [](const TriedMove& tried) {
        const auto move = judge_content(tried.position, tried.move);
        return move && !move->from;
    });
    EXPECT_EQ(piece_count(drop.position), 3);
    EXPECT_THAT(rc::toString(drop), HasSubstr(R"("op":"apply")"));
}

TEST(Arbitrary, APlyRaceShrinksToItsTwoRivals) {
    const Session race = smallest(gen::ply_races(), [](const Session& session) {
        const Replay replay(session);
        if (replay.chain().empty()) return false;
        const Ply& played = *replay.chain().front().ply;
        return std::ranges::any_of(session.plies, [&](const Ply& ply) {
            return ply.id != played.id && ply.step == 1 && ply.signer == played.signer;
        });
    });
    EXPECT_EQ(race.plies.size(), 2U);
    EXPECT_THAT(rc::toString(race), HasSubstr("by first, created at "));
}

TEST(Arbitrary, AnAgreementShrinksToTheOffer) {
    const Cutoff agreed = smallest(gen::cutoffs(), [](const Cutoff& asked) {
        return Replay(asked.session).verdict_at(asked.invoker, asked.cutoff) == Verdict::draw(Status::Agreement);
    });
    EXPECT_LE(agreed.session.plies.size(), 2U);
    EXPECT_THAT(rc::toString(agreed), testing::AllOf(HasSubstr("with a draw offer"), HasSubstr(" invokes at ")));
}

TEST(Arbitrary, ALostConclusionRaceShrinksToTwoConclusions) {
    const ConclusionRace lost = smallest(gen::conclusion_races(), [](const ConclusionRace& race) {
        const auto canonical = select_conclusion(Replay(race.session), race.conclusions).value();
        return canonical && canonical->id != race.conclusions.front().id;
    });
    EXPECT_EQ(lost.conclusions.size(), 2U);
    EXPECT_THAT(rc::toString(lost), HasSubstr("Conclusion: "));
}

}  // namespace

RC_GTEST_PROP(Arbitrary, ASessionIsValidAndStartsFromARegularPosition, (const Session& session)) {
    RC_ASSERT(is_regular(session.terms.position));
    RC_ASSERT(abi::decode_request(abi::encode_request(abi::StateAt{session, session.terms.start})).has_value());
}

}  // namespace sanki
