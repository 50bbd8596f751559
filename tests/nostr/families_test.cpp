#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "properties/driver/check_laws.hpp"
#include "properties/nostr/bundles.hpp"
#include "properties/nostr/levels.hpp"
#include "properties/nostr/own_decisions.hpp"
#include "properties/nostr/system.hpp"

namespace sanki::nostr {
namespace {

std::vector<std::unique_ptr<Scenario>> drawn_from(const Family& family, unsigned count) {
    Random random(7);
    std::vector<std::unique_ptr<Scenario>> scenarios;
    while (scenarios.size() < count) scenarios.push_back(family.build(family.draw(random, random.below(101))));
    return scenarios;
}

TEST(NostrFamilies, TheEngineObeysEveryLaw) {
    InProcess engine([](std::string_view request) { return nostr_system().reference(request); });
    const LawResults results = check_laws(nostr_system(), engine, {.seed = 1, .cases = 200, .scope = {}});
    EXPECT_TRUE(results.passed()) << results.text;
    for (const auto& [law, cases] : results.cases_by_law) EXPECT_GT(cases, 0U) << law;
}

TEST(NostrFamilies, ARuleSystemEventOfAnotherGameIsRefusedUnderItsOwnRule) {
    const Scene scene = stage({}, departure_called("Pairing whose held Rule System is of another game").edits());
    const Sifted sifted = sift(scene.request.events);
    const auto judgement = Judgement::of(sifted.bag, scene.request.told).value();
    ASSERT_EQ(judgement.foundings().size(), 1U);
    EXPECT_EQ(reason_for(judgement.foundings().begin()->second.standing.value()).rule, "RS-6");
}

TEST(NostrFamilies, EachDepartureHasItsOutcomeInEverySetting) {
    Random random(3);
    for (const Departure* row : departures()) {
        for (unsigned way = 0; way < 4; ++way) {
            const Setting setting{way % 2 == 1,
                                  way < 2 ? Origin::Challenge : Origin::Pairing,
                                  {{random.pick(variants), random.pick(variants)}},
                                  random.pick(seats),
                                  random.below(4),
                                  random.below(30),
                                  random.percent(50)};
            const Scene scene = stage(setting, row->edits());
            const Json response = Json::parse(nostr_system().reference(encode_request(scene.request)));
            EXPECT_EQ(first_difference(row->expected(scene), response), std::nullopt) << row->phrase << ", way " << way;
            if (level_of(row->rules) != Level::Required) continue;
            EXPECT_EQ(own_decisions_behind(scene.request), std::vector<std::string>{})
                << row->phrase << ", way " << way;
        }
    }
}

TEST(NostrFamilies, TheCatalogueHasTheSizeThatPlansAndVectorsCountOn) {
    EXPECT_EQ(departures().size(), second_release_departures);
    std::set<std::string_view> phrases;
    for (const Departure* row : departures()) EXPECT_TRUE(phrases.insert(row->phrase).second) << row->phrase;
}

TEST(NostrFamilies, EachClaimHasItsOutcomeInEachEndingAndSetting) {
    Random random(4);
    std::set<Status> reached;
    for (const Ending& ending : endings()) {
        for (unsigned way = 0; way < (ending.contents.size() < 100 ? 4U : 1U); ++way) {
            const Setting setting{
                .attested = way % 2 == 0,
                .origin = random.pick(std::array{Origin::Challenge, Origin::Pairing, Origin::Rematch}),
                .variants = {{random.pick(variants), random.pick(variants)}},
                .challenger = random.pick(seats),
                .cast = random.below(4),
                .leaves_terms_open = random.percent(50),
                .ending = &ending,
                .concluder = seats[way / 2]};
            const std::vector<Departure> claims = claims_for(setting);
            Bundle rows;
            for (const Departure& row : claims) rows.push_back(&row);
            const StatedBag bag = side_by_side(setting, rows);
            const Json response = Json::parse(nostr_system().reference(encode_request(bag.request)));
            EXPECT_EQ(first_difference(bag.stated, response), std::nullopt) << ending.phrase << ", way " << way;
            reached.insert(ending.verdicts[setting.concluder].status);
        }
    }
    EXPECT_EQ(reached.size(), statuses.size());
}

TEST(NostrFamilies, AnyPlanBuildsACaseThatObeysTheLaws) {
    InProcess engine([](std::string_view request) { return nostr_system().reference(request); });
    Random random(5);
    for (const Family& family : nostr_system().families) {
        for (int count = 0; count < 100; ++count) {
            std::vector<std::uint8_t> bytes{family.kinds};
            for (std::size_t length = random.below(100); length > 0; --length) bytes.push_back(random.byte());
            const auto scenario = family.build(decode_plan(bytes, family.kinds).value());
            EXPECT_FALSE(scenario->questions().empty());
            for (const Law& law : family.laws) {
                Probe probe(engine);
                EXPECT_FALSE(law.check(probe, *scenario)) << law.id;
            }
        }
    }
}

TEST(NostrFamilies, NoRequiredCaseFailsAnImplementationForAnAdvisoryFault) {
    for (const Family& family : nostr_system().families) {
        for (const auto& scenario : drawn_from(family, family.name == "signed-games" ? 120 : 30)) {
            if (scenario->level() != Level::Required) continue;
            for (const Question& question : scenario->questions()) {
                const std::string right = nostr_system().reference(question.request);
                for (const Fault& fault : nostr_system().faults) {
                    if (fault.level == Level::Required) continue;
                    ASSERT_EQ(fault.answer(question.request), right) << fault.name << "\n" << question.request;
                }
            }
        }
    }
}

TEST(NostrFamilies, SimplifyingLeavesNoLinkDangling) {
    const Scene scene = stage({.attested = true, .origin = Origin::Pairing}, departures().front()->edits());
    const auto simpler = nostr_system().simplify(encode_request(scene.request));
    ASSERT_FALSE(simpler.empty());
    for (const std::string& request : simpler) {
        EXPECT_LT(Json::parse(request)["events"].size(), scene.request.events.size());
        const std::string response = nostr_system().reference(request);
        EXPECT_EQ(response.find("unverified"), std::string::npos);
        EXPECT_EQ(response.find("pending"), std::string::npos);
    }
    EXPECT_TRUE(nostr_system().simplify("{").empty());
}

TEST(NostrFamilies, BlameTakesAnyResponse) {
    const std::string request = encode_request(stage({}, departures().front()->edits()).request);
    const std::string right = nostr_system().reference(request);
    for (const char* response :
         {"", "[]", "{}", R"({"invalid":[[]],"sessions":7})", R"({"invalid":[9],"conclusions":[]})"}) {
        EXPECT_FALSE(blame(nostr_system(), {request, right, response}).empty()) << response;
    }
}

}  // namespace
}  // namespace sanki::nostr
