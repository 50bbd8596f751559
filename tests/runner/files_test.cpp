#include <gmock/gmock.h>

#include "properties/harness/json.hpp"
#include "suite/cases/known_failures.hpp"
#include "suite/cases/reader.hpp"
#include "suite/cases/writer.hpp"
#include "suite/run/vector_phase.hpp"
#include "suite/support/text.hpp"
#include "tests/scratch.hpp"

namespace sanki {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Result<std::vector<std::string>> reread(const std::string& text) {
    std::istringstream input(text);
    std::vector<std::string> lines;
    return read_cases(input, "file",
                      [&](Case&& read) {
                          lines.push_back(to_json_line(read));
                          return true;
                      })
        .map([&] { return lines; });
}

const std::string plain_case =
    R"({"id":"a","level":"required","request":{"op":"x y","n":1.0,"n":2},"response":{"v":1}})";

TEST(CaseFiles, ReadTheSameHoweverTheyAreSaved) {
    const std::string pretty =
        "{\r\n \"request\": { \"op\": \"x y\", \"n\": 1.0,\r\n \"n\": 2 },\r\n \"later\": [1], \"id\": \"a\", "
        "\"response\": {\"v\": 1}\r\n}";
    for (const std::string& text : {plain_case, "\xEF\xBB\xBF" + plain_case + "\r\n\r\n", pretty, '[' + pretty + ']',
                                    R"({"format":1,"topic":"t","vectors":[)" + pretty + "]}"}) {
        EXPECT_THAT(or_throw(reread(text)), ElementsAre(plain_case)) << text;
    }
}

TEST(CaseFiles, KeepBytesThatJsonWouldChange) {
    for (const std::string request : {"{ }", "\xFF", "", R"({"n":9007199254740993})", R"({"n":1,"n":1})"}) {
        std::istringstream input(to_json_line(make_case("a", request, "{}")));
        std::optional<Case> found;
        ASSERT_TRUE(read_cases(input, "file", [&](Case&& read) { return (found = std::move(read)).has_value(); }));
        EXPECT_TRUE(found->exact_bytes);
        EXPECT_EQ(found->request, request);
    }
}

TEST(CaseFiles, AreRefusedWithThePlaceAndTheCause) {
    const std::string too_deep = R"({"id":"a","request":)" + std::string(max_json_depth + 1, '[');
    const std::vector<std::pair<std::string, std::string>> refusals{
        {R"({"id":"a","request":{}})", R"(file:2: a case needs exactly one of "response")"},
        {R"({"request":{},"response":{}})", R"(file:2: a case needs an "id")"},
        {R"({"id":"a","request":{},"response":{},"level":"high"})", R"(file:2: "level" must be)"},
        {R"({"id":"a","request_base64":"!","response":{}})", "base64"},
        {R"({"id":"a","request":{)", "file:2: not JSON"},
        {R"({"format":2,"vectors":[]})", "reads format 1, not 2"},
        {too_deep, "nests deeper than the limit"}};
    for (const auto& [text, message] : refusals) {
        const auto read = reread(std::string(plain_case).append("\n").append(text));
        ASSERT_FALSE(read) << text;
        EXPECT_THAT(read.error(), HasSubstr(message));
    }
}

TEST(CaseFiles, InAFolderAreReadInOrderAndOtherDataIsPassedOver) {
    const Scratch scratch;
    scratch.write("b.jsonl", to_json_line(make_case("second", "{}", "{}")));
    scratch.write("a.json", to_topic_file("t", std::array{make_case("first", "{}", "{}")}));
    scratch.write("manifest.json", R"({"format":1,"files":[]})");
    scratch.write("README.md", "Prose.");
    const std::vector<Case> cases = or_throw(load_cases(scratch.path()));
    ASSERT_EQ(cases.size(), 2U);
    EXPECT_EQ(cases.front().id, "first");
}

TEST(Responses, AreComparedAsValuesAndErrorsByCode) {
    EXPECT_EQ(match(R"({"a":1,"b":2})", Reply(R"({"b":2,"a":1})")), Match::Respelt);
    EXPECT_EQ(match(R"({"a":1})", Reply(R"({"a":1,"b":2})")), Match::Different);
    EXPECT_EQ(match(R"({"error":{"code":"x"}})", Reply(R"({"error":{"code":"x","message":"why"}})")), Match::Same);
    EXPECT_EQ(match(R"({"error":{"code":"x"}})", Reply(R"({"error":{"code":"y"}})")), Match::Different);

    const std::string long_response = R"({"a":")" + std::string(max_stored_response_bytes, 'x') + R"("})";
    const Case by_digest = make_case("a", "{}", long_response);
    EXPECT_EQ(by_digest.response, "");
    EXPECT_EQ(match(by_digest, long_response), Match::Same);
    EXPECT_EQ(match(by_digest, ' ' + long_response), Match::Respelt);
    EXPECT_EQ(match(by_digest, "{}"), Match::Different);
}

TEST(KnownFailureFiles, TakeCommentsBlankLinesAndAnyLineEnd) {
    const KnownFailures known =
        or_throw(parse_known_failures("\xEF\xBB\xBF# Ours\r\n\r\n  a/b#1  # why\rCASTLE-6\r\n", "list"));
    EXPECT_THAT(known.ids, ElementsAre("a/b#1"));
    EXPECT_THAT(known.rules, ElementsAre("CASTLE-6"));
    EXPECT_THAT(parse_known_failures("a\n\xFF\xFE", "list").error(), HasSubstr("list:2:"));
}

TEST(Text, IsSafeForATerminalAndAShell) {
    EXPECT_EQ(printable("ō\x1b[2J\n\xFF"), R"(ō\u001b[2J\u000a\xff)");
    EXPECT_EQ(printable("ōōō", 3), "ōō… (6 bytes in all)");
    EXPECT_EQ(shell_command({"node", "it's $HOME", ""}), R"(node 'it'\''s $HOME' '')");
}

}  // namespace
}  // namespace sanki
