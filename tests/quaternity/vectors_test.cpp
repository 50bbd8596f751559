#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "suite/support/rule_book.hpp"
#include "suite/systems/quaternity/registration.hpp"

namespace sanki::quaternity {
namespace {

bool holds_stated(const Json& actual, const Json& stated) {
    if (!stated.is_object()) return actual == stated;
    for (const auto& member : stated.items()) {
        if (!actual.contains(member.key()) || !holds_stated(actual[member.key()], member.value())) return false;
    }
    return true;
}

TEST(QuaternityVectors, TheEngineGivesWhatEachStates) {
    const Registration registration = quaternity_registration();
    for (const NamedVector& vector : registration.named_vectors()) {
        const std::string response = registration.system->reference(vector.request);
        EXPECT_TRUE(holds_stated(parse_json(response), parse_json(vector.response)))
            << vector.id << "\nstated " << vector.response << "\nengine " << response;
    }
}

TEST(QuaternityVectors, CiteEveryRuleAndNoOther) {
    const auto book = RuleBook::read(SANKI_SOURCE_DIR "/docs/rules");
    ASSERT_TRUE(book);
    std::set<std::string> defined;
    for (const Rule& rule : book->rules()) {
        if (rule.page == "quaternity.md") defined.insert(rule.id);
    }
    std::set<std::string> cited;
    for (const NamedVector& vector : quaternity_registration().named_vectors()) {
        cited.insert(vector.rules.begin(), vector.rules.end());
    }
    EXPECT_EQ(cited, defined);
}

TEST(QuaternityVectors, TheNamedOnesAloneCatchEveryFault) {
    const Registration registration = quaternity_registration();
    const std::vector<NamedVector> vectors = registration.named_vectors();
    for (const Fault& fault : registration.system->faults) {
        EXPECT_TRUE(std::ranges::any_of(vectors, [&](const NamedVector& vector) {
            return vector.level <= fault.level &&
                   !holds_stated(parse_json(fault.answer(vector.request)), parse_json(vector.response));
        })) << fault.name;
    }
}

}  // namespace
}  // namespace sanki::quaternity
