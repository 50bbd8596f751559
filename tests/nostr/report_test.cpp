#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "properties/nostr/departure.hpp"
#include "suite/report/explanation_text.hpp"
#include "suite/systems/nostr/explanation.hpp"
#include "suite/verify/dump_explanation.hpp"
#include "suite/verify/instants.hpp"
#include "suite/verify/verification.hpp"
#include "tests/nostr/example_game.hpp"

namespace sanki::nostr {
namespace {

using namespace words;
using testing::HasSubstr;

struct Reports {
    Json json;
    std::string text;
};

Reports reports_on(const JudgeRequest& request, std::int64_t seconds = time_limit) {
    std::istringstream input(as_lines(request.events));
    Dump dump;
    EXPECT_TRUE(dump.read(input, "file"));
    const Inquiry inquiry{.told = request.told, .at = instant(std::min(1'800'000'000 + seconds, time_limit - 1))};
    const Verification verification(dump, inquiry);
    std::ostringstream json;
    std::ostringstream text;
    write_json(json, verification);
    write_text(text, verification);
    return {Json::parse(json.str()), text.str()};
}

Reports reports_on(std::initializer_list<Edit> edits, std::int64_t seconds = time_limit) {
    return reports_on(stage({}, {edits.begin(), edits.size()}).request, seconds);
}

TEST(Verification, AgreesWithJudgeEventsAndAccountsForEveryConclusion) {
    for (const Departure* row : departures()) {
        // A report checks a rematch only against events that the rematch's own timestamper has timed.
        if (row->phrase == "Rematch with another timestamper") continue;
        const JudgeRequest request = stage({}, row->edits()).request;
        const Json judged = Json::parse(judge_response(sift(request.events), request.told).value());
        const Json report = reports_on(request).json;
        Json sessions = Json::object();
        Json conclusions = Json::object();
        const auto note_conclusions = [&](const Json& remarks) {
            for (const Json& remark : remarks) {
                if (remark["kind"] == 3425) conclusions[remark["id"].get<std::string>()] = remark["state"];
            }
        };
        note_conclusions(report["strays"]);
        for (const Json& game : report["games"]) {
            Json& session = sessions[game["id"].get<std::string>()] = {{"state", game["state"]}};
            note_conclusions(game["uncounted"]);
            if (game["conclusion"].is_null()) continue;
            session.update({{"conclusion", game["conclusion"]["id"]},
                            {"cutoff", game["conclusion"]["cutoff"]},
                            {"verdict", game["verdict"]}});
            conclusions[game["conclusion"]["id"].get<std::string>()] = "canonical";
        }
        EXPECT_EQ(sessions, judged["sessions"]) << row->phrase;
        EXPECT_EQ(conclusions, judged["conclusions"]) << row->phrase;
        EXPECT_EQ(report["passed"],
                  judged["invalid"].empty() && conclusions.dump().find("non_conforming") == std::string::npos);
        EXPECT_FALSE(nostr_explanation(encode_request(request)).lines.empty()) << row->phrase;
    }
}

TEST(Verification, NamesTheRuleForEachEventThatDidNotCount) {
    const std::pair<Edit, const char*> cases[] = {
        {ply.drop("nonce"), "POW-2"},
        {ply.untimed(), "STAMP-1"},
        {reply.signed_by("<stranger>"), "PLY-2"},
        {reply.content("e7e5"), "SEL-7"},
        {reply.replace("step", "step|301"), "PLY-8"},
        {reply.at(21), "TIME-7"},
        {claim.extra_stamp().at(25), "STAMP-3"},
        {claim.extra_stamp().signed_by("<first>"), "ATT-3"},
        {challenge.drop("accept_until"), "DC-5"},
        {entry.absent(), "PAIR-7"},
    };
    for (const auto& [edit, rule] : cases) {
        const Reports reports = reports_on({edit});
        EXPECT_EQ(reports.json["games"][0]["uncounted"][0]["rule"], rule);
        EXPECT_THAT(reports.text, HasSubstr(rule));
    }
    EXPECT_EQ(reports_on({claim.stamp().drop("e|<session>")}).json["games"][0]["warnings"][0]["rule"], "ATT-5");
    EXPECT_EQ(reports_on({claim.stamp().content("x")}).json["strays"][0]["rule"], "ATT-2");
    EXPECT_EQ(reports_on({old_claim.absent()}).json["games"][1]["rematch_link_unchecked"], true);
}

TEST(Verification, SaysWhatEachPlayerWouldGetInAnOpenGame) {
    const auto text_at = [](std::int64_t seconds) { return reports_on({claim.absent()}, seconds).text; };
    EXPECT_THAT(text_at(-1), HasSubstr("it has not happened"));
    EXPECT_THAT(text_at(9), HasSubstr("if second concludes: second resigns"));
    EXPECT_THAT(text_at(310), HasSubstr("if first concludes: first resigns"));
    EXPECT_THAT(text_at(311), HasSubstr("if first concludes: first wins on time"));
    EXPECT_THAT(text_at(311), HasSubstr("if second concludes: a draw by agreement"));
    EXPECT_EQ(reports_on({claim.absent()}).json["games"][0]["outlook"]["deadline"], 1'800'000'310);
}

TEST(Verification, KeepsUsersTextFromTheTerminal) {
    const Reports reports = reports_on({all_terms.recast("<relay>", "wss://\x1B[2J\n")});
    EXPECT_THAT(reports.text, HasSubstr("wss://\\u001b[2J"));
    EXPECT_EQ(reports.text.find('\x1B'), std::string::npos);
}

TEST(Verification, ReadsTimesWithTheirZone) {
    for (const char* text :
         {"1800000000", "2027-01-15T08:00:00Z", "2027-01-15T09:30:00+01:30", "2027-01-15 08:00:00 UTC"}) {
        EXPECT_EQ(parse_instant(text), instant(1'800'000'000)) << text;
    }
    for (const char* text : {"", "-1", "1800000000000", "9999999999999999999", "2027-01-15T08:00:00",
                             "2027-02-30T08:00:00Z", "1969-12-31T00:00:00Z"}) {
        EXPECT_EQ(parse_instant(text), std::nullopt) << text;
    }
}

TEST(NostrExplanation, ShowsEachGameOfADump) {
    std::istringstream input(as_lines(example_game().request().events) + "{\n");
    Dump dump;
    ASSERT_TRUE(dump.read(input, "file"));
    const Inquiry inquiry;
    const auto explanations = explain_games(Verification(dump, inquiry));
    ASSERT_EQ(explanations.size(), 1U);
    EXPECT_TRUE(explanations[0].diagram);
    EXPECT_THAT(to_text(explanations[0]),
                testing::AllOf(HasSubstr("g2-g5"), HasSubstr("checkmate"), HasSubstr("Line 10 is invalid"),
                               HasSubstr("is pending"), HasSubstr("This is no verdict"),
                               testing::Not(HasSubstr("is concluded"))));
    EXPECT_TRUE(nostr_explanation("{\"op\":\"judge_events\"").lines.empty());
}

}  // namespace
}  // namespace sanki::nostr
