#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "engine/abi/request.hpp"
#include "engine/position/feen.hpp"
#include "properties/driver/evidence.hpp"
#include "properties/harness/operation.hpp"
#include "suite/support/rule_book.hpp"
#include "suite/systems/registry.hpp"
#include "tests/blame/trials.hpp"

namespace sanki {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

Evidence evidence_of(const abi::Request& request, std::string actual) {
    const std::string text = abi::encode_request(request);
    return {text, reference_answer(text), std::move(actual)};
}

std::vector<std::string> blamed(const abi::Request& request, std::string actual) {
    return blame(*registrations().front().system, evidence_of(request, std::move(actual)));
}

TEST(Record, RestsOnWhyTheRightAnswerIsRight) {
    const Position walled = *parse_feen("7K^/8/8/8/8/1N6/pppppppp/-k^rrrrrrr / w/W");
    EXPECT_EQ(blamed(abi::Classify{walled}, R"({"status":"checkmate"})").at(0), "TERM-2");
    const Position only_drops = *parse_feen("7K^/8/8/8/8/8/ffffffff/k^rrrrrrr /r j/J");
    EXPECT_THAT(blamed(abi::Classify{only_drops}, R"({"status":"nomove"})"),
                AllOf(Contains("SET-3"), Not(Contains("TERM-2"))));
    const Position nifu = *parse_feen("4k^3/8/8/8/8/8/+F7/4K^3 F/ J/j");
    EXPECT_THAT(
        blamed(abi::Apply{nifu, R"([null,"a5","fu"])"}, R"({"irreversible":false,"position":"","status":"ongoing"})"),
        ElementsAre("DROP-4"));
    const TimeControl quota{{Seconds{60}, Seconds{10}, 3}};
    EXPECT_THAT(blamed(abi::ChargeClock{quota, {0, 0, Seconds{60}}, Seconds{70}}, R"({"kind":"flagged"})"),
                Contains("CLOCK-6"));
}

TEST(Record, HasOneWrongPartForEachWrongMoveOfAList) {
    const abi::LegalMoves request{*parse_feen("4k^3/8/8/8/8/8/+P7/1N2K^3 / W/w")};
    Json list = Json::parse(evidence_of(request, "").expected);
    for (const char* lost : {R"(["a2","a4",null])", R"(["b1","c3",null])"})
        list["moves"].erase(std::find(list["moves"].begin(), list["moves"].end(), lost));
    const Record record = record_of(*registrations().front().system, evidence_of(request, list.dump()));
    ASSERT_EQ(record.wrong_parts().size(), 2U);
    EXPECT_TRUE(record.wrong_parts()[0].has("PIECE-14") && !record.wrong_parts()[0].has("PIECE-7"));
    EXPECT_TRUE(record.wrong_parts()[1].has("PIECE-7") && !record.wrong_parts()[1].has("PIECE-14"));
}

/// The response with one of its values replaced or removed.
Json damaged(const Json& response, Random& random) {
    const Json flat = response.flatten();
    Json::json_pointer place(std::next(flat.begin(), static_cast<std::ptrdiff_t>(random.below(flat.size()))).key());
    while (random.percent(30) && !place.parent_pointer().empty()) place = place.parent_pointer();
    Json copy = response;
    copy[place] = random.pick(
        std::array<Json, 8>{nullptr, -1, "", "timeout", true, Json::array(), Json::array({7}), Json::object()});
    return copy;
}

TEST(Record, FindsTheRightAnswerRightAndAWrongPartInAnyOtherAndCitesOnlyRulesThatExist) {
    const RuleBook rules = or_throw(RuleBook::read(SANKI_SOURCE_DIR "/docs/rules"));
    Random random(1);
    for (const Registration& registration : registrations()) {
        const RuleSystem& system = *registration.system;
        const std::vector<trials::Sample> samples = trials::samples_of(registration, true, 3, 200);
        for (std::size_t place = 0; place < samples.size(); place += 5) {
            const Case& asked = samples[place].asked;
            const Json right = Json::parse(asked.response);
            const Record record = system.retrace(asked.request, Given(right));
            EXPECT_TRUE(record.wrong_parts().empty()) << asked.id;
            Grounds cited = record.upheld();
            const Json wrong = damaged(right, random);
            if (!responses_agree(right, wrong)) {
                const Record other = record_of(system, {asked.request, asked.response, wrong.dump()});
                ASSERT_FALSE(other.wrong_parts().empty() || other.wrong_parts().front().empty()) << asked.id << wrong;
                cited.add(other.wrong_parts().front());
            }
            for (const Ground& ground : cited) ASSERT_NE(rules.find(ground.rule), nullptr) << ground.rule << asked.id;
        }
    }
}

TEST(Record, NamesSomeRuleWhateverTheResponse) {
    for (const RuleSystem* system : rule_systems()) {
        for (const Operation& operation : system->operations) {
            const std::string expected = system->reference(operation.simple_request);
            for (const char* actual : {"", "[]", "{}", "\xff", R"({"chain":[{"id":7}],"end":1})", R"({"moves":[""]})",
                                       R"({"verdict":{"status":""}})", R"({"error":{"code":"illegal"}})"}) {
                EXPECT_FALSE(blame(*system, {operation.simple_request, expected, actual}).empty())
                    << operation.name << actual;
            }
        }
    }
}

}  // namespace
}  // namespace sanki
