#include <gmock/gmock.h>

#include <set>

#include "engine/position/regular.hpp"
#include "properties/harness/json.hpp"
#include "properties/harness/operation.hpp"
#include "suite/cases/reader.hpp"
#include "suite/systems/kernel/setting.hpp"
#include "suite/systems/registry.hpp"
#include "suite/vectors/golden.hpp"
#include "suite/vectors/growth.hpp"
#include "suite/vectors/rule_index.hpp"
#include "tests/scratch.hpp"

namespace sanki {
namespace {

using testing::HasSubstr;

const Registration& kernel() { return registrations().front(); }

NamedVector stating(std::string statement) {
    NamedVector vector;
    vector.id = "positions/example";
    vector.rules = {"SET-1"};
    vector.note = "The King has one move.";
    vector.request = R"({"op":"legal_moves","position":"k^7/8/8/8/8/8/7r/K^7 / W/w"})";
    vector.response = std::move(statement);
    return vector;
}

const std::string only_move = R"("[\"a1\",\"b1\",null]")";
const std::string whole_response = R"({"moves":[)" + only_move + "]}";

std::string refusal(const Result<Case>& result) { return result ? "" : result.error(); }

TEST(VectorWriter, CompletesWhatTheAuthorStated) {
    for (const std::string& statement : {whole_response, R"({"moves":{"including":[)" + only_move + "]}}",
                                         std::string(R"({"moves":{"excluding":["x"]}})")}) {
        EXPECT_EQ(or_throw(answered(kernel(), stating(statement))).response, whole_response);
    }
}

TEST(VectorWriter, RefusesAResultThatTheReferenceDoesNotGive) {
    for (const std::string& statement : std::initializer_list<std::string>{
             R"({"moves":[]})", R"({"moves":{"including":["x"]}})", R"({"moves":{"excluding":[)" + only_move + "]}}",
             R"({"error":{"code":"illegal"}})", R"({"moves":{}})", "{}", "not JSON", ""}) {
        EXPECT_THAT(refusal(answered(kernel(), stating(statement))), HasSubstr("positions/example: its author states"))
            << statement;
    }
}

TEST(VectorWriter, RefusesAResultThatTheSecondImplementationDoesNotGive) {
    Registration doubted = kernel();
    doubted.second_opinion = [](std::string_view /*request*/) { return R"({"moves":[]})"; };
    EXPECT_THAT(refusal(answered(doubted, stating(whole_response))), HasSubstr("second implementation"));
}

TEST(VectorWriter, RecomputesAGeneratedVectorButKeepsItsRequest) {
    Case vector = stating(R"({"moves":[]})");
    vector.id = generated_id("positions", vector.request);
    EXPECT_EQ(or_throw(answered(kernel(), vector)).response, whole_response);
    vector.request.replace(vector.request.find("7r"), 2, "7q");
    EXPECT_THAT(refusal(answered(kernel(), vector)), HasSubstr("frozen"));
}

class RuleIndex : public testing::Test {
  protected:
    /// The index, or why there is none, for a page with the rules A-1 and A-2.
    static std::string index(const std::vector<std::pair<std::string, std::string>>& citations,
                             const std::vector<Exemption>& exemptions) {
        const Scratch scratch;
        scratch.write("page.md", "**A-1** One.\n\n**A-2** Two.\n");
        std::vector<Case> vectors;
        for (const auto& [id, rule] : citations) {
            vectors.emplace_back().id = id;
            vectors.back().rules = {rule};
        }
        const auto text = rule_index(or_throw(RuleBook::read(scratch.path())), vectors, exemptions);
        return text ? *text : text.error();
    }
};

TEST_F(RuleIndex, AbbreviatesOnlyAStemWhoseVectorsAllCiteTheRule) {
    EXPECT_THAT(index({{"t/a/1", "A-1"}, {"t/a/2", "A-1"}, {"t/b/1", "A-1"}, {"t/b/2", "A-2"}}, {}),
                HasSubstr(R"("A-1":{"count":3,"page":"page.md","vectors":["t/a/*","t/b/1"]})"));
}

TEST_F(RuleIndex, NeedsAVectorOrAReasonForEachRule) {
    EXPECT_THAT(index({{"t/a", "A-1"}}, {}), HasSubstr("A-2 has neither"));
    EXPECT_THAT(index({{"t/a", "A-1"}}, {{"A-2", "Why."}}), HasSubstr(R"("reason":"Why.")"));
    EXPECT_THAT(index({{"t/a", "A-1"}, {"t/b", "A-2"}}, {{"A-2", "Why."}}),
                HasSubstr("A-2 is exempted, but t/b cites it"));
}

TEST_F(RuleIndex, RefusesAnUnknownRule) {
    EXPECT_THAT(index({{"t/a", "A-3"}}, {}), HasSubstr("t/a cites A-3, which is no rule"));
    EXPECT_THAT(index({}, {{"A-3", "Why."}}), HasSubstr("A-3 is exempted, but is no rule"));
}

TEST(GoldenVectors, CatchEveryPlantedFaultWithAVectorThatNamesItsRule) {
    const std::vector<Case> vectors = or_throw(load_cases(SANKI_SOURCE_DIR "/vectors"));
    for (const RuleSystem* system : rule_systems()) {
        for (const Fault& fault : system->faults) {
            const auto catches = [&](const Case& vector) {
                if (vector.level > fault.level || std::ranges::count(vector.rules, fault.rule) == 0) return false;
                const std::string right = reference_answer(vector.request);
                const std::string answer = fault.answer(vector.request);
                // At the level of the ABI, spelling counts too.
                return !response_texts_agree(answer, right) ||
                       (fault.level == Level::Abi && answer != right && !right.starts_with(R"({"error")"));
            };
            EXPECT_TRUE(std::ranges::any_of(vectors, catches)) << fault.name << " (" << fault.rule << ")";
        }
    }
}

TEST(GoldenVectors, AreAdvisoryOnlyWhereNoGameReachesThePosition) {
    for (const Case& vector : or_throw(load_cases(SANKI_SOURCE_DIR "/vectors"))) {
        const std::optional<Position> position = position_in(vector.request);
        if (!position || vector.level == Level::Abi || std::ranges::count(vector.rules, "ABI-14") > 0) continue;
        EXPECT_EQ(vector.level == Level::Required, is_regular(*position)) << vector.id;
    }
}

TEST(GoldenVectors, CatchCastlingOntoTheRookThroughEachSessionOperationAlone) {
    std::set<std::string> catching;
    for (const Case& vector : or_throw(load_cases(SANKI_SOURCE_DIR "/vectors/in-play.chess-chess.json"))) {
        constexpr std::string_view onto_the_rook = R"([\"e1\",\"h1\",null])";
        std::string as_read = vector.request;
        const std::size_t at = as_read.find(onto_the_rook);
        if (at == std::string::npos) continue;
        as_read.replace(at, onto_the_rook.size(), R"([\"e1\",\"g1\",null])");
        if (!response_texts_agree(reference_answer(as_read), vector.response)) catching.insert(operation_of(as_read));
    }
    EXPECT_THAT(catching, testing::ElementsAre("check", "natural_state", "select_conclusion", "verdict_at"));
}

TEST(GoldenVectors, ShowNoKernelFaultBelowRequiredInARealGame) {
    const std::vector<Case> games = or_throw(load_cases(SANKI_SOURCE_DIR "/vectors/in-play.ogi-xiongqi.json"));
    for (const Fault& fault : kernel().system->faults) {
        if (fault.level == Level::Required) continue;
        for (const Case& game : games) {
            ASSERT_TRUE(response_texts_agree(fault.answer(game.request), game.response))
                << fault.name << ": " << game.id;
        }
    }
}

TEST(Growth, AddsFrozenVectorsOnceAndWithinItsRoom) {
    const GrowthOptions options{.seed = 1, .cases = 4, .room = 1'000'000};
    const Growth first = grow_vectors(kernel(), {}, options);
    ASSERT_FALSE(first.vectors.empty());
    for (const Case& vector : first.vectors) EXPECT_EQ(refusal(answered(kernel(), vector)), "");
    EXPECT_THAT(grow_vectors(kernel(), first.vectors, options).vectors, testing::IsEmpty());

    const Growth cramped = grow_vectors(kernel(), {}, {.seed = 1, .cases = 1, .room = 10});
    EXPECT_TRUE(cramped.vectors.empty());
    EXPECT_GT(cramped.gaps_left, 0);
}

}  // namespace
}  // namespace sanki
