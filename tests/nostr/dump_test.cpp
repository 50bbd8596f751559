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
        for (const Damage& damage : dump.damage) lines.push_back(damage.line);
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
    EXPECT_EQ(read_file(SANKI_SOURCE_DIR "/examples/game.jsonl").value(), as_lines(events));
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
