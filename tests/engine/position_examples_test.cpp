#include <gmock/gmock.h>

#include <random>

#include "engine/position/feen.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/perft.hpp"
#include "engine/position/play.hpp"
#include "engine/position/regular.hpp"
#include "engine/position/status.hpp"
#include "tests/engine/answers.hpp"
#include "tests/engine/rule_pages.hpp"

namespace sanki::testing {
namespace {

Pairing pairing_in(const Row& row) { return {{parse_variant(row[0]).value(), parse_variant(row[1]).value()}}; }

void expect_example(const std::string& position, const std::string& move, const std::string& result,
                    const std::string& status) {
    if (move == "–") {
        EXPECT_EQ(ask({{"op", "classify"}, {"position", position}})["status"], status);
        return;
    }
    Json response = ask({{"op", "apply"}, {"position", position}, {"move", move}});
    if (result == "illegal") {
        EXPECT_EQ(error_code(response), "illegal");
    } else {
        EXPECT_EQ(response["position"], result);
        EXPECT_EQ(response["status"], status);
    }
}

TEST(PositionExamples, EveryWorkedExampleHolds) {
    const auto rows = table_rows("position.md", "| Rule | Position | Move | Result | Status |");
    EXPECT_EQ(rows.size(), 49U);
    for (const Row& row : rows) {
        SCOPED_TRACE(row[0] + ": " + row[1] + " " + row[2]);
        expect_example(row[1], row[2], row[3], row[4]);
    }
}

TEST(PositionExamples, EveryRefusedFeenNamesItsRule) {
    const auto rows = table_rows("position.md", "| Refused | Rule |");
    EXPECT_EQ(rows.size(), 9U);
    for (const Row& row : rows) {
        const auto parsed = parse_feen(row[0]);
        ASSERT_FALSE(parsed) << row[0];
        EXPECT_EQ(parsed.error().reason.rule, row[1]) << row[0];
    }
}

TEST(PositionExamples, TheNineInitialPositionsAreRegular) {
    const auto rows = table_rows("position.md", "| first | second | FEEN |");
    EXPECT_EQ(rows.size(), 9U);
    for (const Row& row : rows) {
        EXPECT_EQ(to_feen(initial_position(pairing_in(row))), row[2]);
        EXPECT_TRUE(is_regular(position_of(row[2]))) << row[2];
    }
}

TEST(PositionExamples, PerftMatchesTheTable) {
    const auto rows = table_rows("position.md", "| first | second | 1 | 2 | 3 | 4 |");
    EXPECT_EQ(rows.size(), 4U);
    for (const Row& row : rows) {
        for (unsigned depth = 1; depth <= 4; ++depth) {
            EXPECT_EQ(perft(initial_position(pairing_in(row)), depth), std::stoull(row[depth + 1]))
                << row[0] << "/" << row[1];
        }
    }
}

TEST(PositionExamples, PerftMatchesWellKnownChessMiddlegames) {
    EXPECT_EQ(perft(position_of("+r3k^2+r/+p1+p+pq+pb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/+P+P+PBB+P+P+P/+R3K^2+R / W/w"), 4),
              4'085'603U);
    EXPECT_EQ(perft(position_of("8/2+p5/3p4/K^P5r/1R3p1k^/8/4+P1+P1/8 / W/w"), 5), 674'624U);
}

TEST(PositionExamples, All624TokensParseOnTheBoardAndInBothHands) {
    int tokens = 0;
    for (const char letter : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")) {
        for (const std::string prefix : {"", "+", "-"}) {
            for (const char* suffix : {"", "^", "'", "^'"}) {
                const std::string token = std::string(prefix).append(1, letter).append(suffix);
                const std::string feen = std::string(token)
                                             .append("7/8/8/8/8/8/8/8 2")
                                             .append(token)
                                             .append("/")
                                             .append(token)
                                             .append(" c/J");
                EXPECT_EQ(to_feen(position_of(feen)), feen);
                ++tokens;
            }
        }
    }
    EXPECT_EQ(tokens, 624);
}

TEST(PositionExamples, HandsAreOrderedByAllSixKeys) {
    for (const std::string hand : {"4f2nbir", "2ZA-B+BBB'B^B^'-b"}) {
        const std::string feen = "8/8/8/8/8/8/8/8 " + hand + "/ W/j";
        EXPECT_EQ(to_feen(position_of(feen)), feen);
    }
    for (const std::string hand : {"2n4f", "ib", "bB", "+B-B", "B+B", "B^B", "B'B", "B^B'", "PP", "2PP", "3P3Q2P"}) {
        EXPECT_FALSE(parse_feen("8/8/8/8/8/8/8/8 " + hand + "/ W/j")) << hand;
    }
}

TEST(PositionExamples, ContentIsStrictJsonOfAtMost256Bytes) {
    const std::string plain = R"(["e2","e4",null])";
    const Move move = parse_move(plain).value();
    EXPECT_EQ(parse_move(R"(["\u0065\u0032","e4",null])"), move);
    EXPECT_EQ(parse_move(" [\t\"e2\" ,\r\n\"e4\", null ] "), move);
    EXPECT_EQ(parse_move(plain + std::string(240, ' ')), move);
    for (const std::string& refused : {plain + std::string(241, ' '), "\xEF\xBB\xBF" + plain, plain + "x", plain + "//",
                                       plain + '\0', std::string(R"(["e2","e4",null,])")}) {
        EXPECT_FALSE(parse_move(refused)) << refused;
    }
    for (const char* canonical : {R"(["e2","e4",null])", R"(["a7","a8","queen"])", R"([null,"e5","fu"])"}) {
        EXPECT_EQ(to_content(parse_move(canonical).value()), canonical);
    }
}

TEST(PositionExamples, CastlingTakesAnyActorButIsListedOnce) {
    const Position position = position_of("4k^3/8/8/8/8/8/8/4K^2+R / W/w");
    EXPECT_EQ(apply_content(position, R"(["e1","g1","queen"])")->position,
              apply_content(position, R"(["e1","g1",null])")->position);
    EXPECT_THAT(legal_contents(position), ::testing::Contains(::testing::StartsWith(R"(["e1","g1")")).Times(1));
}

TEST(PositionExamples, ADropIsListedOnceForEachDistinctToken) {
    EXPECT_THAT(legal_contents(position_of("4k^3/8/8/8/8/8/8/4K^3 Ff/ J/j")),
                ::testing::Contains(R"([null,"a4","fu"])").Times(2));
}

TEST(PositionExamples, AMarkedFuKeepsItsMarkerWhenDroppedOnTheSoldierRank) {
    expect_example("4k^3/8/8/8/8/8/8/4K^3 +F/ J/j", R"([null,"a2","fu"])", "4k^3/8/8/8/8/8/+F7/4K^3 / j/J", "ongoing");
}

TEST(PositionExamples, NoMoveInCheckIsADrawInARegularPosition) {
    const Position position = position_of("7K^/8/8/8/8/1N6/pppppppp/-k^rrrrrrr / w/W");
    EXPECT_TRUE(is_regular(position));
    EXPECT_EQ(classify(position), PositionStatus::NoMove);
}

TEST(PositionExamples, EachConditionOfRegularityIsNeeded) {
    for (const char* feen :
         {"8/8/8/8/8/8/8/4K^3 / W/w", "4k^3/8/8/8/8/8/8/K^3K^3 / W/w", "4k^3/8/8/8/8/8/8/4K^3 / C/w",
          "4k^3/8/8/8/8/8/8/I3K^3 / W/w", "4k^3/8/8/8/8/8/8/N'3K^3 / W/w", "4k^3/8/8/8/8/8/8/P3K^3 / W/w",
          "4k^3/8/8/8/8/8/8/4K^3 P/ W/w", "4k^3/8/8/8/8/8/8/4K^3 R/ J/w", "4k^3/8/8/8/8/8/8/4K^3 62F/ J/j",
          "4k^3/8/8/8/8/8/8/4K^2-R / W/w", "4k^3/8/8/3-p4/8/8/8/4K^3 / W/w", "4k^3/8/8/8/8/+P7/8/4K^3 / W/w",
          "4-k^3/8/8/8/8/8/4R3/4K^3 / W/w", "F3k^3/8/8/8/8/8/8/4K^3 / J/j", "4k^3/8/8/8/8/8/8/S2G^4 / C/j"}) {
        EXPECT_FALSE(is_regular(position_of(feen))) << feen;
    }
}

TEST(PositionExamples, EveryPositionThatPlayReachesIsRegular) {
    std::minstd_rand dice(1);
    int with_a_fu_on_its_back_rank = 0;
    for (std::size_t game = 0; game < 180; ++game) {
        Position position = initial_position({{variants[game % 3], variants[game / 3 % 3]}});
        for (int half_move = 0; half_move < 300 && classify(position) == PositionStatus::Ongoing; ++half_move) {
            const std::vector<Move> moves = legal_moves(position);
            position = play(position, moves[dice() % moves.size()]);
            ASSERT_TRUE(is_regular(position)) << to_feen(position);
            with_a_fu_on_its_back_rank += (position.board.of(Kind::Foot) & rank_squares(0)) != 0 ? 1 : 0;
        }
    }
    EXPECT_GT(with_a_fu_on_its_back_rank, 0);
}

TEST(PositionExamples, EachRefusalNamesItsRule) {
    struct Refused {
        const char* position;
        const char* content;
        std::string_view rule;
    };
    const char* chess = "4k^3/+p6P/8/8/8/8/8/-RN2K^2R / W/w";
    const char* ogi = "k^7/7F/1K^N5/8/8/8/8/8 F/ J/j";
    for (const auto& [position, content, rule] : std::initializer_list<Refused>{
             {chess, "e1e2", "MOVE-1"},
             {chess, R"(["e1","e9",null])", "MOVE-2"},
             {chess, R"(["e1","e1",null])", "MOVE-3"},
             {chess, R"(["a7","a6",null])", "MOVE-5"},
             {chess, R"(["a1","b1",null])", "PIECE-1"},
             {chess, R"(["e1","g1",null])", "CASTLE-2"},
             {"4k^3/8/8/8/8/8/8/+RN2K^3 / W/w", R"(["e1","c1",null])", "CASTLE-3"},
             {"3rk^3/8/8/8/8/8/8/+R3K^3 / W/w", R"(["e1","c1",null])", "CASTLE-4"},
             {"3rk^3/8/8/8/8/8/8/R3K^3 / W/w", R"(["e1","d1",null])", "CHECK-3"},
             {chess, R"(["h7","h8",null])", "PROMO-2"},
             {ogi, R"(["h7","h8","tokin"])", "PROMO-3"},
             {chess, R"(["e1","e2","queen"])", "PROMO-4"},
             {ogi, R"([null,"a4","rook"])", "DROP-1"},
             {ogi, R"([null,"c6","fu"])", "DROP-2"},
             {ogi, R"([null,"d8","fu"])", "DROP-3"},
             {ogi, R"([null,"h2","fu"])", "DROP-4"},
             {ogi, R"([null,"a7","fu"])", "DROP-5"},
             {"4k^3/8/8/8/8/8/8/4K^3 62F/ J/j", R"([null,"a4","fu"])", "ODD-16"},
         }) {
        const auto applied = apply_content(position_of(position), content);
        ASSERT_FALSE(applied) << content;
        EXPECT_EQ(reason_for(applied.error()).rule, rule) << content;
    }
}

}  // namespace
}  // namespace sanki::testing
