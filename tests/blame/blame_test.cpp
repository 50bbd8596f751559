#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

#include "suite/run/diagnosis.hpp"
#include "suite/run/failure_store.hpp"
#include "suite/systems/registry.hpp"
#include "tests/blame/trials.hpp"

namespace sanki {
namespace {

std::vector<FailureGroup> groups_of(trials::Corpus::Findings findings) {
    FailureStore store;
    for (Failure& failure : findings.failures) store.add(std::move(failure));
    return diagnose(store.take(), findings.passes);
}

/// The diagnosis is given wrong answers and passing cases, and nothing that tells it of the catalogue.
TEST(Blame, NamesThePlantedFaultsOwnRule) {
    std::size_t faults = 0;
    std::size_t first = 0;
    std::size_t among_three = 0;
    std::size_t in_one_group = 0;
    for (const Registration& registration : registrations()) {
        const trials::Corpus corpus(registration, true, 1, 1000);
        for (const Fault& fault : registration.system->faults) {
            const std::vector<FailureGroup> groups = groups_of(corpus.run(fault, 20));
            // It only misspells its answers, or needs more cases than these.
            if (groups.empty()) {
                std::cout << fault.name << " shows in no case\n";
                continue;
            }
            const std::vector<std::string>& rules = groups.front().examples.front().rules;
            const auto place = std::ranges::find(rules, fault.rule) - rules.begin();
            ++faults;
            first += place == 0 && !rules.empty() ? 1 : 0;
            among_three += place < std::min<std::ptrdiff_t>(3, std::ssize(rules)) ? 1 : 0;
            in_one_group += groups.size() == 1 ? 1 : 0;
            if (place == 0 && groups.size() == 1) continue;
            std::cout << fmt::format("{} ({}): {}; groups:", fault.name, fault.rule, fmt::join(rules, " "));
            for (const FailureGroup& group : groups) std::cout << fmt::format(" {} ({})", group.rule, group.cases);
            std::cout << '\n';
        }
    }
    std::cout << fmt::format("Of {} faults: first {}, among three {}, in one group {}\n", faults, first, among_three,
                             in_one_group);
    EXPECT_GE(faults, 260U);
    EXPECT_GE(100 * first, 90 * faults);
    EXPECT_GE(100 * among_three, 98 * faults);
    // Some faults skip the checks of several rules at once.
    EXPECT_GE(100 * in_one_group, 85 * faults);
}

}  // namespace
}  // namespace sanki
