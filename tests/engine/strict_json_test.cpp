#include <gmock/gmock.h>

#include "engine/abi/json_tree.hpp"
#include "tests/engine/answers.hpp"

namespace sanki::testing {
namespace {

TEST(StrictJson, StringsAreWhatTheLibraryAloneReads) {
    const std::array<std::string, 8> parts{"", "ab", R"(\")", R"(\\)", R"(\n)", R"(\u0022)", "\xC3\xA9", "\x7F"};
    for (const std::string& first : parts) {
        for (const std::string& second : parts) {
            for (const std::string& third : parts) {
                std::string quoted = "\"";
                quoted.append(first).append(second).append(third).append("\"");
                std::string text = "{";
                text.append(quoted).append(":[").append(quoted).append(R"(,-1,true,null,{"k":[]}],"z":"z"})");
                EXPECT_EQ(abi::read_json_tree(text), Json::parse(text)) << text;
            }
        }
    }
}

TEST(StrictJson, AnErrorNamesItsByteInTheWholeText) {
    const auto message = [](std::string_view text) { return ask_text(text)["error"]["message"].get<std::string>(); };
    EXPECT_THAT(message(R"({"op":"a\"b",!})"), ::testing::HasSubstr("at byte 14:"));
    EXPECT_THAT(message(R"({"op":"abc\x"})"), ::testing::HasSubstr("at byte 12:"));
    EXPECT_THAT(message(R"({"op":tru"abc"})"), ::testing::HasSubstr("at byte 10:"));
    EXPECT_THAT(message(R"({"op":tru"abc)"), ::testing::HasSubstr("at byte 10:"));
    EXPECT_THAT(message(R"({"op":"abc)"), ::testing::HasSubstr("at byte 11:"));
}

TEST(StrictJson, AnErrorQuotesWholeCharactersThatStartLikeAByteOrderMark) {
    for (const std::string text : {"\xEF\xBB\xBB", "\xEF\xBD\x9B"}) {
        EXPECT_THAT(ask_text(text)["error"]["message"].get<std::string>(),
                    ::testing::HasSubstr("at byte 1: JSON does not allow '" + text + "'"));
    }
}

TEST(StrictJson, AnErrorNamesTheRuleThatTheTextBreaks) {
    const auto rule = [](std::string_view text) {
        const auto message = ask_text(text)["error"]["message"].get<std::string>();
        return message.substr(message.rfind('('));
    };
    for (const char* text : {"{\"a\":\"\xC3(\"}", "{\"a\":\"\xED\xA0\x80\"}", "{\xFF}", "{\"a\":\"\xC3"}) {
        EXPECT_EQ(rule(text), "(ABI-8)") << text;
    }
    for (const char* text :
         {"", "{", R"({"a":x})", R"({"a" "b"})", R"({"a\"":1,})", "{}\xC3\xA9", "{!\"\xFF\"}", R"({"a":1e999})"}) {
        EXPECT_EQ(rule(text), "(ABI-9)") << text;
    }
    for (const char* text :
         {R"({"a":"\x"})", R"({"a":"\ud800"})", R"({"\udc00":1})", "{\"a\":\"\t\"}", R"({"a":"b\)"}) {
        EXPECT_EQ(rule(text), "(ABI-11)") << text;
    }
}

}  // namespace
}  // namespace sanki::testing
