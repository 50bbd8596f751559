#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "properties/nostr/departure.hpp"
#include "properties/nostr/levels.hpp"
#include "properties/nostr/own_decisions.hpp"
#include "properties/nostr/requests.hpp"
#include "properties/nostr/system.hpp"
#include "suite/support/file.hpp"
#include "suite/support/rule_book.hpp"
#include "suite/systems/nostr/registration.hpp"

namespace sanki::nostr {
namespace {

const std::vector<NamedVector>& nostr_vectors() {
    static const auto vectors = nostr_registration().named_vectors();
    return vectors;
}

std::vector<Rule> rules_of_events() {
    std::vector<Rule> rules = RuleBook::read(SANKI_SOURCE_DIR "/docs/rules").value().rules();
    std::erase_if(rules, [](const Rule& rule) { return rule.page != "events.md"; });
    return rules;
}

TEST(NostrVectors, TheEngineGivesWhatEachOneStates) {
    std::set<std::string> ids;
    for (const NamedVector& vector : nostr_vectors()) {
        const std::string response = nostr_system().reference(vector.request);
        EXPECT_EQ(first_difference(Json::parse(vector.response), Json::parse(response)), std::nullopt) << vector.id;
        EXPECT_TRUE(ids.insert(vector.id).second) << vector.id;
    }
}

TEST(NostrVectors, EveryRuleHasAVectorOrAnExemptionAndNotBoth) {
    std::set<std::string> cited;
    for (const NamedVector& vector : nostr_vectors()) cited.insert(vector.rules.begin(), vector.rules.end());
    for (const Exemption& exemption : nostr_registration().exemptions())
        EXPECT_TRUE(cited.insert(exemption.rule).second) << exemption.rule;
    for (const Rule& rule : rules_of_events()) EXPECT_EQ(cited.erase(rule.id), 1U) << rule.id;
    EXPECT_EQ(cited, std::set<std::string>{});
}

TEST(NostrLevels, OnlyOurOwnDecisionsAndOddTextsAreAdvisoryAndEachIsListed) {
    const std::string listed = read_file(SANKI_SOURCE_DIR "/docs/levels.md").value();
    for (const Rule& rule : rules_of_events()) {
        const bool is_advisory = rule.text.find("[ours]") != std::string::npos || rule.id == "NOSTR-7";
        EXPECT_EQ(level_of(rule.id), is_advisory ? Level::Advisory : Level::Required) << rule.id;
        EXPECT_EQ(listed.find("| " + rule.id + " |") != std::string::npos, is_advisory) << rule.id;
    }
}

TEST(NostrLevels, NoRequiredVectorRestsOnOurOwnDecisions) {
    for (const NamedVector& vector : nostr_vectors()) {
        if (vector.level == Level::Abi) continue;
        EXPECT_EQ(vector.level, level_of(vector.rules)) << vector.id;
        const auto bag = parse_judge_request(vector.request);
        if (!bag || vector.level != Level::Required) continue;
        EXPECT_EQ(own_decisions_behind(*bag), std::vector<std::string>{}) << vector.id;
    }
}

// With the next test: a fault fails a default run unless the page excuses it by name.
TEST(NostrLevels, EachFaultThatOnlyWarnsIsListed) {
    const std::string listed = read_file(SANKI_SOURCE_DIR "/docs/levels.md").value();
    for (const Fault& fault : nostr_system().faults) {
        EXPECT_EQ(listed.find('`' + fault.name + '`') != std::string::npos, fault.level != Level::Required)
            << fault.name;
        EXPECT_EQ(fault.level, level_of(fault.rule)) << fault.name;
    }
}

TEST(NostrVectors, CatchEachFaultAtItsLevelAndAtNoStricterOne) {
    ASSERT_GE(nostr_system().faults.size(), 25U);
    std::vector<std::string> right;
    for (const NamedVector& vector : nostr_vectors()) right.push_back(nostr_system().reference(vector.request));
    for (const Fault& fault : nostr_system().faults) {
        std::optional<Level> strictest;
        std::string witness;
        for (std::size_t place = 0; place < right.size(); ++place) {
            const NamedVector& vector = nostr_vectors()[place];
            if (strictest && vector.level >= *strictest) continue;
            if (response_texts_agree(right[place], fault.answer(vector.request))) continue;
            strictest = vector.level;
            witness = vector.id;
        }
        EXPECT_EQ(strictest, fault.level) << fault.name << " " << witness;
    }
}

}  // namespace
}  // namespace sanki::nostr
