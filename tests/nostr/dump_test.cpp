#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "properties/harness/json.hpp"
#include "suite/support/file.hpp"
#include "suite/verify/dump.hpp"
#include "suite/verify/splitter.hpp"
#include "tests/nostr/example_game.hpp"

namespace sanki::nostr {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Dumps : public testing::Test {
  protected:
    /// Reads a file, expects this many of the game's events, and returns the damaged lines.
    static std::vector<std::size_t> damage_in(const std::string& text, std::size_t events = 9, unsigned jobs = 1) {
        std::istringstream input(text);
        Dump dump;
        EXPECT_TRUE(dump.read(input, "file", jobs));
        EXPECT_EQ(dump.bag.size(), events) << text.substr(0, 2000);
        std::vector<std::size_t> lines;
        lines.reserve(dump.damage.size());
        for (const Damage& damage : dump.damage) lines.push_back(damage.place.line);
        return lines;
    }

    std::string each(const std::string& before, const std::string& after, int indent = -1) const {
        std::string text;
        for (const std::string& event : events)
            text.append(before).append(Json::parse(event).dump(indent)).append(after);
        return text;
    }

    std::vector<std::string> events = example_game().request().events;
};

TEST_F(Dumps, TheExampleIsTheGameThatWeSign) {
    EXPECT_EQ(read_file(SANKI_SOURCE_DIR "/examples/game.jsonl").value(),
              as_lines(example_game(true).request().events));
}

TEST_F(Dumps, EveryLayoutGivesTheSameEvents) {
    Json array;
    Json messages;
    messages.push_back(Json::array({"NOTICE", "a } and a \" and ]"}));
    for (const std::string& event : events) {
        array.push_back(Json::parse(event));
        messages.push_back(Json::array({"EVENT", "a \"sub\" {", array.back()}));
    }
    messages.push_back(Json::array({"COUNT", "sub", {{"count", 9}}}));
    for (const int indent : {-1, 0, 2}) {
        std::string stream;
        for (const Json& message : messages)
            stream += indent == 0 && message[0] == "COUNT" ? "" : message.dump(indent) + "\n";
        for (const std::string& text : {array.dump(indent), stream, each("", "\n", indent), each("", "", indent),
                                        each("\xEF\xBB\xBF", "\r\n\r\n", indent), each("[\"EVENT\",", "]\n", indent),
                                        each("[", "]\n[]\n", indent)}) {
            EXPECT_THAT(damage_in(text), IsEmpty()) << text;
        }
    }
    EXPECT_THAT(damage_in(messages.dump(4)), IsEmpty());
}

TEST_F(Dumps, TheWrappersOfBackupToolsAreReadWhole) {
    Json array;
    Json by_id;
    Json annotated;
    for (const std::string& event : events) {
        array.push_back(Json::parse(event));
        by_id[array.back()["id"].get<std::string>()] = array.back();
        annotated.push_back({{"event", array.back()}, {"seen", {{"on", "wss://a"}}}});
    }
    const Json relays = Json::parse(R"([{"url":"wss://a","read":true}])");
    const Json tags = Json::parse(R"([["p","x"]])");
    const Json backup{{"created_at", 1}, {"events", array}, {"id", nullptr}, {"relays", relays}, {"tags", tags}};
    for (const int indent : {-1, 0, 2}) {
        const std::string list = array.dump(indent);
        for (const std::string& text :
             {backup.dump(indent), Json{{"data", backup}}.dump(indent), "const data = " + list,
              "var $a=" + list + ";\n", "export default " + list, "module.exports =\r\n" + backup.dump(indent) + ";",
              "{\"events\":[\n" + each("", ",\n") + "]}", backup.dump(indent) + as_lines(events)}) {
            EXPECT_THAT(damage_in(text), IsEmpty()) << text;
        }
    }
    for (const int indent : {-1, 2}) {
        EXPECT_THAT(damage_in(by_id.dump(indent)), IsEmpty());
        EXPECT_THAT(damage_in(annotated.dump(indent)), IsEmpty());
    }
    EXPECT_THAT(damage_in(R"({"x":[)" + events[0] + "]," + events[1].substr(1), 1), IsEmpty());
}

TEST_F(Dumps, AWrapperMayBeLongerThanAnEventAndHidesNoDamage) {
    const std::string padding(max_event_bytes, ' ');
    const std::string whole = R"({"events":[)" + events[0] + "," + padding + events[1] + R"(],"count":2})";
    EXPECT_THAT(damage_in(whole, 2), IsEmpty());
    EXPECT_THAT(damage_in(whole.substr(0, whole.size() - 1), 2), ElementsAre(1));
    Json backup{{"events", {Json::parse(events[0]), Json::parse(events[1]), Json::parse(events[2])}}};
    backup["events"][0].erase("sig");
    backup["events"][1]["content"] = "forged";
    EXPECT_THAT(damage_in(backup.dump(), 1), ElementsAre(1, 1));
    EXPECT_THAT(damage_in(R"({"profile":{"name":"a"}})", 0), ElementsAre(1));
}

TEST_F(Dumps, OnlyTheFirstDamagedPlacesAreKept) {
    std::string text = "[" + events[0] + "\n";
    for (int line = 0; line < 20'000; ++line) text += "junk\n";
    for (const unsigned jobs : {1U, 4U}) {
        std::istringstream input(text + std::string(200'000, ' '));
        Dump dump;
        ASSERT_TRUE(dump.read(input, "file", jobs));
        EXPECT_EQ(dump.damaged_places, 20'001U);
        ASSERT_EQ(dump.damage.size(), max_damage_listed);
        EXPECT_EQ(dump.damage.front().place.line, 1U);
        EXPECT_EQ(dump.damage.back().place.line, max_damage_listed);
    }
}

TEST_F(Dumps, ALineCutAnywhereCostsOnlyThatLine) {
    for (const std::string& line : {events[0], "[\"EVENT\",\"s\"," + events[0] + "]"}) {
        const bool is_message = line.starts_with('[');
        for (std::size_t length = 2; length + 1 < line.size(); ++length) {
            const std::string rest = is_message ? "[\"EVENT\",\"s\"," + events[2] + "]\n" : events[2] + "\n";
            EXPECT_THAT(damage_in(events[1] + "\n" + line.substr(0, length) + "\n" + rest, 2), ElementsAre(2))
                << length;
        }
    }
}

TEST_F(Dumps, ALineThatLostItsStartCostsOnlyThatLine) {
    for (std::size_t start = 1; start < events[2].size(); ++start) {
        const auto lines = damage_in(events[0] + "\n" + events[2].substr(start) + "\n" + events[1], 2);
        EXPECT_THAT(lines, testing::AllOf(testing::Not(IsEmpty()), testing::Each(2))) << start;
    }
}

TEST_F(Dumps, DamageInOtherLayoutsCostsOnlyThatEvent) {
    std::string pretty = each("", "\n", 2);
    pretty.erase(pretty.find("\"kind\"") + 5, 1);
    EXPECT_THAT(damage_in(pretty, 8), ElementsAre(1));

    std::string one_line = "[" + each("", ",");
    one_line.back() = ']';
    EXPECT_THAT(damage_in(std::string(one_line).erase(one_line.find("\"kind\""), 1), 8), ElementsAre(1));
    EXPECT_THAT(damage_in(one_line.substr(0, one_line.size() - 1)), ElementsAre(1));
    EXPECT_THAT(damage_in(events[0].substr(0, 30) + as_lines(events)), ElementsAre(1));
    EXPECT_THAT(damage_in("Export of my games\n\n" + as_lines(events) + "42\n"), ElementsAre(1, 12));
}

TEST_F(Dumps, AnEventPastTheLimitIsReportedAndPassedOver) {
    const auto padded = [&](std::size_t size) {
        return "{\"x\":\"" + std::string(size - events[0].size() - 7, 'a') + "\"," + events[0].substr(1) + "\n" +
               events[1];
    };
    EXPECT_THAT(damage_in(padded(max_event_bytes), 2), IsEmpty());
    EXPECT_THAT(damage_in(padded(max_event_bytes + 1), 1), ElementsAre(1));
}

TEST_F(Dumps, ThreadsChangeNothing) {
    std::string text;
    std::vector<std::size_t> damaged;
    for (std::size_t copy = 0; copy < 100; ++copy) {
        text += as_lines(events) + "{}\n";
        damaged.push_back(10 * (copy + 1));
    }
    EXPECT_EQ(damage_in(text, 9, 4), damaged);
}

TEST_F(Dumps, AFileThatIsNotTextIsRefusedWithTheCause) {
    for (const auto& [start, cause] : {std::pair("\xFF\xFE{", "UTF-16"), {"\x1F\x8B\x08", "compressed"}}) {
        std::istringstream input(start);
        EXPECT_THAT(Dump().read(input, "file").error(), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace sanki::nostr
