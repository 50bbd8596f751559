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

TEST(NostrVectors, AClientOfChessAloneMeetsEveryRuleAtItsLevel) {
    std::map<std::string, Level> anywhere;
    std::map<std::string, Level> in_chess;
    for (const NamedVector& vector : nostr_vectors()) {
        for (const std::string& rule : vector.rules) {
            for (auto* strictest : {&anywhere, &in_chess}) {
                if (strictest == &in_chess && !vector.pairing.empty() && vector.pairing != "chess/chess") continue;
                Level& level = strictest->try_emplace(rule, vector.level).first->second;
                level = std::min(level, vector.level);
            }
        }
    }
    for (const auto& [rule, level] : anywhere) EXPECT_TRUE(in_chess.contains(rule) && in_chess[rule] == level) << rule;
}

/// How many vectors fail a verifier that remembers its first answer for each key, and starts afresh with each vector.
std::size_t sequences_that_catch(std::string (*key_of)(const Json& request)) {
    return static_cast<std::size_t>(std::ranges::count_if(nostr_vectors(), [&](const NamedVector& vector) {
        if (vector.history.empty() || vector.level != Level::Required) return false;
        const std::string& earlier = vector.history.front();
        return key_of(Json::parse(earlier)) == key_of(Json::parse(vector.request)) &&
               nostr_system().reference(earlier) != nostr_system().reference(vector.request);
    }));
}

TEST(NostrVectors, SequencesCatchAVerifierThatRemembersTooMuch) {
    const auto event_id = [](const Json& request) {
        return request.contains("text") ? Json::parse(request["text"].get<std::string>())["id"].dump() : request.dump();
    };
    const auto events_alone = [](const Json& request) { return request.value("events", request).dump(); };
    const auto first_event = [](const Json& request) {
        return request.contains("events") ? request["events"][0].dump() : request.dump();
    };
    EXPECT_GE(sequences_that_catch(event_id), 2U);
    EXPECT_GE(sequences_that_catch(events_alone), 2U);
    EXPECT_GE(sequences_that_catch(first_event), 10U);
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

bool shows(const Fault& fault, const NamedVector& vector) {
    return !response_texts_agree(nostr_system().reference(vector.request), fault.answer(vector.request));
}

TEST(NostrLevels, EachRequiredFaultFailsARequiredVectorOfChessAlone) {
    for (const Fault& fault : nostr_system().faults) {
        const auto catches = [&](const NamedVector& vector) {
            return vector.level <= fault.level && (vector.pairing.empty() || vector.pairing == "chess/chess") &&
                   std::ranges::count(vector.rules, fault.rule) > 0 && shows(fault, vector);
        };
        EXPECT_TRUE(std::ranges::any_of(nostr_vectors(), catches)) << fault.name;
    }
}

TEST(NostrLevels, NoRequiredVectorFailsAnotherReadingOfOurDecisions) {
    for (const NamedVector& vector : nostr_vectors()) {
        if (vector.level != Level::Required) continue;
        const std::string right = nostr_system().reference(vector.request);
        for (const Fault& fault : nostr_system().faults) {
            if (fault.level == Level::Required) continue;
            EXPECT_TRUE(response_texts_agree(right, fault.answer(vector.request))) << fault.name << " " << vector.id;
        }
    }
}

}  // namespace
}  // namespace sanki::nostr
