#include "engine/quaternity/operation.hpp"

#include <gmock/gmock.h>

#include "engine/quaternity/check.hpp"
#include "properties/quaternity/notation.hpp"
#include "properties/quaternity/scenes.hpp"
#include "properties/quaternity/staging.hpp"
#include "properties/quaternity/system.hpp"
#include "suite/systems/quaternity/explanation.hpp"

namespace sanki::quaternity {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string answer_to(std::string_view request) { return quaternity_system().reference(request); }

std::string scene_request(Scene scene) { return encode_request({read_setup(scene.start), read_actions(scene.cues)}); }

TEST(QuaternityOperation, AnswersTheExampleOfTheRulesByteForByte) {
    EXPECT_EQ(
        answer_to(R"({"op":"quaternity_match","position":{"board":["wKa1","rKa12","bKl12","gKl1","wPd4x"],)"
                  R"("status":{"red":"frozen"},"turn":"white"},)"
                  R"("actions":[{"do":"move","from":"d4","to":"d5"},{"do":"propose_draw"},{"do":"pass"}]})"),
        R"({"ok":{"history":2,"offer":{"accepted":[],"proposer":"black"},"outcome":"in_progress","position":{"board":)"
        R"(["wKa1","rKa12","wPd5u","gKl1","bKl12"],"control":{"black":"black","green":"green","red":"red","white":)"
        R"("white"},"status":{"black":"active","green":"active","red":"frozen","white":"active"},"turn":"black"},)"
        R"("results":["applied","applied","rejected"],"winner":null}})");
}

TEST(QuaternityOperation, TakesActionsUpToItsLimit) {
    Request request{{}, std::vector<Action>(max_actions, Undo{})};
    EXPECT_THAT(answer_to(encode_request(request)), HasSubstr(R"("history":0)"));
    request.actions.emplace_back(Undo{});
    EXPECT_THAT(answer_to(encode_request(request)), HasSubstr(R"("code":"oversized")"));
}

TEST(QuaternityOperation, AnErrorNamesItsPlace) {
    EXPECT_THAT(answer_to(R"({"op":"quaternity_match","position":null,"actions":[{"do":"pass"},)"
                          R"({"do":"move","from":"a1","to":"m1"}]})"),
                HasSubstr("request.actions[1].to is not a square"));
    EXPECT_THAT(answer_to(encode_request({read_setup("wKa1 rKa12 bKl12 gKl1 wPf6d"), {}})),
                HasSubstr("wPf6d has a heading that is not its army's"));
}

/// The slow way: every pair of squares, with no use of the generator of moves or of its short cut under check.
int count_basic_moves_by_trial(const Position& position) {
    int count = 0;
    for (const PlacedPiece placed : position.board.pieces()) {
        for (int index = 0; index < board_size * board_size; ++index) {
            Move move{placed.square, {index / board_size, index % board_size}};
            if (promotes(placed.piece, move.to)) move.promotion = Kind::Queen;
            if (movement_refusal(position, move)) continue;
            Position after = position;
            make_move(after.board, move);
            if (!in_check(after, position.seating.turn)) count += move.promotion ? 4 : 1;
        }
    }
    return count;
}

TEST(QuaternityMoves, TheGeneratorFindsWhatTrialFinds) {
    Random random(6);
    for (int count = 0; count < 300; ++count) {
        const auto start = stage(draw_match_plan(random, 0)).start;
        auto position = start ? arrange(*start) : opening_position();
        if (!position) continue;
        for (const Player player : players) {
            position->seating.turn = player;
            int generated = 0;
            any_basic_move(*position, player, [&](const Position& /*after*/) { return ++generated < 0; });
            ASSERT_EQ(generated, count_basic_moves_by_trial(*position)) << encode_request({setup_of(*position), {}});
        }
    }
}

TEST(QuaternityExplanation, TellsACascade) {
    const Explanation explanation = match_explanation(scene_request(scene::cascade_by_line));
    EXPECT_EQ(explanation.diagram->cells.at(5).piece, "rK");
    EXPECT_THAT(
        explanation.lines,
        ElementsAre("1. white plays a5-a12: applied", HasSubstr("first batch removes the red king"),
                    HasSubstr("cascade removes the black king (QBATCH-5)"), HasSubstr("red is eliminated"),
                    HasSubstr("black is eliminated"), HasSubstr("red army goes to white"),
                    HasSubstr("black army goes to white"), HasSubstr("End: in_progress (QEND-1); green on turn")));
}

TEST(QuaternityExplanation, NamesTheRuleBehindARefusal) {
    EXPECT_EQ(match_explanation(scene_request(scene::vetoed_move)).lines.at(0),
              "1. white plays l2-l1: unresolved: the next player would be trapped (QGUARD-2)");
    EXPECT_THAT(match_explanation(R"({"op":"quaternity_match","position":null})").lines,
                ElementsAre(HasSubstr("request.actions is missing (QJSON-5)")));
    EXPECT_TRUE(match_explanation("\xff{").lines.empty());
}

}  // namespace
}  // namespace sanki::quaternity
