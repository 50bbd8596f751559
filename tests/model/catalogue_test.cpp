#include <gmock/gmock.h>

#include <set>

#include "properties/kernel/model/catalogue.hpp"
#include "properties/kernel/model/model.hpp"
#include "properties/kernel/strictness/faults.hpp"
#include "suite/support/rule_book.hpp"

namespace sanki {
namespace {

std::vector<Fault> kernel_catalogue() {
    std::vector<Fault> faults = model_faults();
    for (const Fault& fault : strictness_faults()) faults.push_back(fault);
    return faults;
}

TEST(Catalogue, NamesAreUniqueAndInKebabCase) {
    std::set<std::string> names;
    for (const Fault& fault : kernel_catalogue()) {
        EXPECT_THAT(fault.name, ::testing::MatchesRegex("[a-z0-9]+(-[a-z0-9]+)+"));
        EXPECT_TRUE(names.insert(fault.name).second) << fault.name;
    }
}

TEST(Catalogue, EachFaultCitesAKnownRuleAndHasItsOwnDescription) {
    const RuleBook book = or_throw(RuleBook::read(SANKI_SOURCE_DIR "/docs/rules"));
    std::set<std::string> descriptions{""};
    for (const Fault& fault : kernel_catalogue()) {
        EXPECT_NE(book.find(fault.rule), nullptr) << fault.name;
        EXPECT_TRUE(descriptions.insert(fault.description).second) << fault.name;
    }
}

TEST(Catalogue, AFaultIsPlantedOnlyWhileItAnswers) {
    const std::string request = R"({"op":"classify","position":"7K^/8/8/8/8/1N6/pppppppp/-k^rrrrrrr / w/W"})";
    const std::vector<Fault> faults = model_faults();
    const auto fault = std::ranges::find(faults, "nomove-in-check-is-mate", &Fault::name);
    ASSERT_NE(fault, faults.end());
    EXPECT_EQ(fault->answer(request), R"({"status":"checkmate"})");
    EXPECT_EQ(model::answer(request), R"({"status":"nomove"})");
}

TEST(Catalogue, NoFaultShowsOnAPlainRequest) {
    for (const Fault& fault : kernel_catalogue()) {
        EXPECT_EQ(fault.answer(R"({"op":"classify","position":"4k^3/8/8/8/8/8/8/R3K^3 / W/w"})"),
                  R"({"status":"ongoing"})")
            << fault.name;
    }
}

}  // namespace
}  // namespace sanki
