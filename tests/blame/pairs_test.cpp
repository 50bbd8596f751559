#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <utility>

#include "suite/run/diagnosis.hpp"
#include "suite/run/excuses.hpp"
#include "suite/run/failure_store.hpp"
#include "suite/systems/registry.hpp"
#include "tests/blame/trials.hpp"

namespace sanki {
namespace {

constexpr std::size_t enough_failures = 20;

bool is_excused(const KnownFailures& known, Failure failure) {
    std::map<std::string, std::size_t> excused;
    return excuse(known, failure, excused);
}

/// What `--write-known-failures` does, round by round, until the list excuses everything.
KnownFailures list_for(const trials::Corpus::Findings& findings) {
    KnownFailures known;
    for (std::size_t rules = std::string::npos; std::exchange(rules, known.rules.size()) != known.rules.size();) {
        FailureStore store;
        for (Failure failure : findings.failures) {
            std::map<std::string, std::size_t> excused;
            if (excuse(known, failure, excused)) continue;
            if (!failure.is_generated()) known.ids.insert(entry_for(failure));
            store.add(std::move(failure));
        }
        known.rules.merge(rules_to_accept(store.take(), findings.passes));
    }
    return known;
}

/// The next fault in the catalogue under another rule, which follows the order of the rules, and so is a neighbour.
const Fault& next_under_another_rule(const std::vector<Fault>& faults, std::size_t place, std::size_t stride) {
    std::size_t other = (place + stride) % faults.size();
    while (faults[other].rule == faults[place].rule) other = (other + 1) % faults.size();
    return faults[other];
}

TEST(KnownFailurePairs, AListExcusesItsBugOnANewSeedAndNoSecondBug) {
    std::size_t pairs = 0;
    std::size_t kept_apart = 0;
    std::size_t seen_in_generated_cases = 0;
    std::size_t caught_in_generated_cases = 0;
    for (const Registration& registration : registrations()) {
        const trials::Corpus written_on(registration, true, 1, 1000);
        const trials::Corpus new_seed(registration, false, 2, 1000);
        const std::vector<Fault>& faults = registration.system->faults;
        std::map<const Fault*, trials::Corpus::Findings> by_fault;
        const auto findings_of = [&](const Fault& fault) -> const trials::Corpus::Findings& {
            if (!by_fault.contains(&fault)) by_fault.emplace(&fault, written_on.run(fault, enough_failures));
            return by_fault.at(&fault);
        };
        // Every third fault is tried with the next two of those, and with one far off.
        constexpr std::size_t stride = 3;
        for (std::size_t place = 0; place < faults.size(); place += stride) {
            const Fault& first = faults[place];
            const KnownFailures known = list_for(findings_of(first));
            const auto on_new_seed = new_seed.run(first, enough_failures).failures;
            // At a less binding level than the fault's own, a case only warns.
            const bool passes = std::ranges::all_of(on_new_seed, [&](const Failure& failure) {
                return failure.level > first.level || is_excused(known, failure);
            });
            if (!passes)
                std::cout << fmt::format("{} fails on a new seed with {}\n", first.name, fmt::join(known.rules, " "));
            for (const std::size_t distance : {stride, 2 * stride, faults.size() / 2 / stride * stride}) {
                const Fault& second = next_under_another_rule(faults, place, distance);
                if (findings_of(second).failures.empty()) continue;
                // Where both faults bear on an answer, the first is taken to hide the second.
                std::vector<Failure> shown = findings_of(second).failures;
                std::erase_if(shown, [&](const Failure& failure) {
                    return !response_texts_agree(first.answer(failure.evidence.request), failure.evidence.expected);
                });
                const auto is_new = [&](const Failure& failure) { return !is_excused(known, failure); };
                const bool fails = std::ranges::any_of(shown, is_new);
                if (!fails) std::cout << fmt::format("{} hides {}\n", first.name, second.name);
                ++pairs;
                kept_apart += passes && fails ? 1 : 0;
                std::erase_if(shown, [](const Failure& failure) { return !failure.is_generated(); });
                seen_in_generated_cases += shown.empty() ? 0 : 1;
                caught_in_generated_cases += std::ranges::any_of(shown, is_new) ? 1 : 0;
            }
        }
    }
    std::cout << fmt::format("Kept apart: {} of {} pairs; by generated cases alone, {} of the {} that they show\n",
                             kept_apart, pairs, caught_in_generated_cases, seen_in_generated_cases);
    EXPECT_GE(pairs, 200U);
    EXPECT_GE(100 * kept_apart, 98 * pairs);
    EXPECT_GE(100 * caught_in_generated_cases, 90 * seen_in_generated_cases);
}

}  // namespace
}  // namespace sanki
