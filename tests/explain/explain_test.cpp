#include "suite/explain/explain.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <sstream>

#include "suite/support/file.hpp"

namespace sanki {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

const std::string castling =
    R"({"op":"apply","position":"5g^2/8/8/8/8/8/8/4K^2-R / W/c","move":"[\"e1\",\"g1\",null]"})";

std::string case_line(const std::string& response) {
    return R"({"id":"mine/1","rules":["CASTLE-2"],"request":)" + castling + R"(,"response":)" + response + "}\n";
}

/// The explanation, and after it any error.
std::string explained(const std::string& subject) {
    std::ostringstream out;
    const auto result = explain(subject, out);
    return out.str() + (result ? "" : "error: " + result.error());
}

std::string explained_file(const std::string& bytes) {
    const std::string path = ::testing::TempDir() + "explained-" + std::to_string(getpid());
    std::ofstream(path, std::ios::binary) << bytes;
    std::string text = explained(path);
    std::filesystem::remove(path);
    return text;
}

TEST(Explain, PrintsARuleWithItsSmallestVectors) {
    EXPECT_THAT(explained("SEL-4"),
                AllOf(HasSubstr("only the first K of each window"), HasSubstr("--rule SEL-4"), HasSubstr("Expected:")));
    EXPECT_THAT(explained("SEL-400"), HasSubstr("error: SEL-400 is neither a file nor a rule"));
}

TEST(Explain, TellsASavedCaseWithTheTextOfItsRules) {
    EXPECT_THAT(
        explained_file(case_line(R"({"error":{"code":"illegal"}})")),
        AllOf(HasSubstr("mine/1 (required)\n"), HasSubstr("e1-g1 is illegal"),
              HasSubstr("CASTLE-2: The corner on that wing"), Not(HasSubstr("disagrees")), Not(HasSubstr("error: "))));
}

TEST(Explain, SaysWhenTheReferenceDisagreesWithACase) {
    EXPECT_THAT(explained_file(case_line(R"({"status":"ongoing"})")), HasSubstr("The reference disagrees"));
}

TEST(Explain, TellsBareRequestsHoweverTheFileWasSaved) {
    const std::string plain = explained_file(castling + "\n" + castling);
    EXPECT_THAT(plain, AllOf(HasSubstr("e1-g1 is illegal"), HasSubstr("-----\n"),
                             HasSubstr(R"(Response:  {"error":{"code":"illegal")")));
    EXPECT_EQ(explained_file("\xEF\xBB\xBF" + castling + "\r\n\r\n" + castling + "\r\n"), plain);
    EXPECT_THAT(explained_file("{\n  \"op\": \"elapsed\",\n  \"anchor\": 1,\n  \"timing\": 3\n}\n"),
                HasSubstr(R"({"elapsed":2})"));
}

TEST(Explain, TellsTheGameOfARelayDump) {
    EXPECT_THAT(explained(SANKI_SOURCE_DIR "/examples/game.jsonl"),
                AllOf(HasSubstr("Half-move 1: first"), HasSubstr("right, and canonical"), Not(HasSubstr("error: "))));
}

TEST(Explain, NamesTheLineOfADamagedCase) {
    EXPECT_THAT(explained_file(case_line("{}") + "{\"id\":\"mine/2\"}\n"),
                AllOf(HasSubstr("mine/1"), HasSubstr(":2: a case needs")));
}

TEST(Explain, RefusesWhatItCannotTell) {
    EXPECT_THAT(explained_file(""), HasSubstr("holds no case, no request and no Sanki game"));
    EXPECT_THAT(explained_file("1. e4 e5"), HasSubstr("holds no case, no request and no Sanki game"));
    EXPECT_THAT(explained("no/such-vector"),
                HasSubstr("error: no/such-vector is neither a file nor the id of a vector"));
}

}  // namespace
}  // namespace sanki
