#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/abi/request.hpp"
#include "suite/support/sha256.hpp"
#include "tests/engine/answers.hpp"
#include "tests/engine/rule_pages.hpp"

namespace sanki::testing {
namespace {

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
    for (std::size_t at = text.find(old_part); at != std::string::npos;
         at = text.find(old_part, at + new_part.size())) {
        text.replace(at, old_part.size(), new_part);
    }
    return text;
}

/// Writes out the page's abbreviations: $R, $S, $P and "#0a".
std::string expanded(std::string text) {
    static const std::vector<std::string> lines = page_lines("abi.md");
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        if (line->starts_with('$')) text = replaced(text, line->substr(0, 2), line->substr(5));
    }
    for (std::size_t at = text.find('#'); at != std::string::npos; at = text.find('#')) {
        text.replace(at, 3,
                     EventId::filled(static_cast<std::uint8_t>(std::stoi(text.substr(at + 1, 2), nullptr, 16))).hex());
    }
    return text;
}

std::string state_request(std::string_view cutoff) {
    return expanded(
        fmt::format(R"({{"op":"natural_state","session":$S,"plies":[$P],"attestations":[],"cutoff":{}}})", cutoff));
}

TEST(AbiExamples, EveryExchangeHoldsByteForByte) {
    const std::vector<std::string> lines = page_lines("abi.md");
    int exchanges = 0;
    for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
        if (!lines[at].starts_with("> {")) continue;
        const std::string response = abi::answer(expanded(lines[at].substr(2))).value();
        const std::string expected = expanded(lines[at + 1].substr(2));
        const std::size_t left_out = expected.find("…");
        EXPECT_EQ(response.substr(0, left_out), expected.substr(0, left_out)) << lines[at];
        ++exchanges;
    }
    EXPECT_EQ(exchanges, 14);
}

TEST(AbiExamples, DescribeIsTheTextOnThePage) {
    const std::vector<std::string> lines = page_lines("abi.md");
    auto line = std::ranges::find_if(lines, [](const std::string& each) { return each.starts_with(R"({"abi":)"); });
    std::string expected;
    for (; line != lines.end() && *line != "```"; ++line) expected += *line;
    const std::string response = abi::answer(R"({"op":"describe"})").value();
    EXPECT_EQ(response, expected);
    EXPECT_EQ(sha256_hex(response), "60ad5c3aebc447a5e84237ed9fc6c71e99dd8444ac154704362afe7fbd9c862e");
}

TEST(AbiExamples, GgnTablesHaveTheirDigests) {
    const auto rows = table_rows("abi.md", "| Variant | Pieces | Bytes | SHA-256 |");
    EXPECT_EQ(rows.size(), 3U);
    for (const Row& row : rows) {
        const std::string response = abi::answer(Json{{"op", "ggn"}, {"variant", row[0]}}.dump()).value();
        EXPECT_EQ(std::to_string(response.size()), replaced(row[2], ",", "")) << row[0];
        EXPECT_EQ(sha256_hex(response), row[3]) << row[0];
    }
}

TEST(AbiExamples, AGeneralAtHomeCapturesOrCastlesOnG1) {
    EXPECT_EQ(ask({{"op", "ggn"}, {"variant", "xiongqi"}})["ggn"]["C:G^"]["e1"]["g1"].dump(),
              R"([{"must":{"f1":"empty","g1":"enemy"}},{"must":{"f1":"empty","g1":"empty","h1":"C:+R"}}])");
}

TEST(AbiExamples, ABadPositionBeatsARangeButNotThe64BitLimit) {
    const auto unparseable = [](std::string_view cutoff) { return replaced(state_request(cutoff), "4k^3", "44"); };
    EXPECT_EQ(code_for(state_request("-1")), "malformed");
    EXPECT_EQ(code_for(unparseable("-1")), "invalid_position");
    EXPECT_EQ(code_for(unparseable("9223372036854775808")), "malformed");
}

TEST(AbiExamples, TermsAreCheckedInOrder) {
    const std::string second_to_move = replaced(state_request("-1"), "W/w", "w/W");
    const std::string bad_start = replaced(second_to_move, "1000", "-5");
    const std::string bad_position = replaced(bad_start, "4k^3", "44");
    EXPECT_EQ(code_for(second_to_move), "invalid_position");
    EXPECT_EQ(code_for(bad_start), "malformed");
    EXPECT_EQ(code_for(bad_position), "invalid_position");
    EXPECT_EQ(code_for(replaced(bad_position, "[[300,3,null]]", "[]")), "malformed");
}

TEST(AbiExamples, OnlyPlainIntegersAreNumbers) {
    const auto with = [](std::string_view number) {
        return code_for(fmt::format(R"({{"op":"nope","x":{}}})", number));
    };
    for (const char* number : {"1.0", "1e2", "01", "-0"}) EXPECT_EQ(with(number), "malformed") << number;
    for (const char* number : {"0", "-1", "18446744073709551616"}) EXPECT_EQ(with(number), "unsupported_op") << number;
}

TEST(AbiExamples, AnArrayMayStandForAnObject) {
    EXPECT_EQ(
        ask_text(
            R"({"op":"clock","time_control":[[300,3,null]],"clock":[0,0,300],"elapsed":10})")["clock"]["remaining"],
        293);
}

TEST(AbiExamples, AResponseMayGoBeyondTheRanges) {
    const Json response = ask_text(R"({"op":"clock","time_control":[[1,1099511627775,null]],"elapsed":0,
        "clock":{"period":0,"plies_in_period":2147483647,"remaining":1099511627775}})");
    EXPECT_EQ(response["clock"].dump(), R"({"period":0,"plies_in_period":2147483648,"remaining":2199023255550})");
}

TEST(AbiExamples, OneIrrelevantDateVoidsARequest) {
    const std::string attested =
        replaced(state_request("1020"), R"("timestamper":null)", expanded(R"("timestamper":"#63")"));
    EXPECT_EQ(code_for(replaced(attested, ":1010}", ":1099511627775}")), "answered");
    EXPECT_EQ(code_for(replaced(attested, ":1010}", ":1099511627776}")), "malformed");
}

TEST(AbiExamples, ResponseStringsHaveOneSpelling) {
    EXPECT_EQ(abi::answer(R"({"op":"select","boundary":0,"cap":1,"candidates":[
                  {"id":"\"\\\/\u0008\u0009\u000A\u000C\u000D\u001F\u007F\u00E9","created_at":0,"legal":true}]})"),
              R"({"result":"applied","selected":"\"\\/\b\t\n\f\r\u001f)"
              "\x7F\xC3\xA9\"}");
}

TEST(AbiExamples, TheLimitsIncludeTheirLastByte) {
    std::string request = R"({"op":"elapsed","anchor":1,"timing":2})";
    request.resize(abi::max_request_bytes, ' ');
    EXPECT_EQ(code_for(request), "answered");
    EXPECT_EQ(code_for(request + " "), "oversized");

    const auto select = [](std::size_t id_bytes) {
        return abi::answer(
            abi::encode_request(abi::Select{instant(0), 1, {{std::string(id_bytes, 'x'), instant(0), true}}}));
    };
    const std::size_t room = abi::max_response_bytes - select(0)->size();
    EXPECT_TRUE(select(room));
    EXPECT_FALSE(select(room + 1));
}

}  // namespace
}  // namespace sanki::testing
