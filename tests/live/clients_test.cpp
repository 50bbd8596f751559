// Whole runs in virtual time: every way of being right passes, and every vice fails under its own rule.
#include <gmock/gmock.h>

#include "suite/report/reports.hpp"
#include "tests/live/simulated_world.hpp"

namespace sanki::live {
namespace {

std::string report_of(const RunResults& results) {
    return text_report(results, RuleBook::read(SANKI_SOURCE_DIR "/docs/rules").value(), false);
}

struct RightClient {
    const char* name;
    Character character;
    std::size_t scenes_passed;  ///< At least, so that a pass is not one of skips.
};

class RightClients : public testing::TestWithParam<RightClient> {};

TEST_P(RightClients, PassWithoutARepeat) {
    RunOptions options = default_options();
    options.strict = true;
    options.seed = std::hash<std::string_view>()(GetParam().name);
    const RunResults results = SimulatedWorld(GetParam().character).run(options);
    EXPECT_TRUE(results.passed()) << report_of(results);
    EXPECT_GE(results.total()[Outcome::Passed], GetParam().scenes_passed) << report_of(results);
    EXPECT_THAT(results.notes, testing::Not(testing::Contains(testing::HasSubstr("repeated alone"))));
}

INSTANTIATE_TEST_SUITE_P(
    VirtualTime, RightClients,
    testing::Values(RightClient{"bot", {}, 125}, RightClient{"controlled", {.is_controlled = true}, 145},
                    RightClient{"pairings_only", {.accepts_challenges = false, .plays_attested = false}, 105},
                    RightClient{"challenges_only", {.plays_pairings = false}, 115},
                    RightClient{"with_since", {.looks_only_ahead = true}, 120},
                    RightClient{"slow", {.thinks = Seconds{6}, .backs_off = Seconds{20}}, 120},
                    RightClient{"polling", {.polls_every = Seconds{2}}, 120},
                    RightClient{"resigning", {.resigns_at_step = 3}, 120},
                    RightClient{"premoving", {.premoves = true}, 120},
                    RightClient{"final", {.is_controlled = true, .keeps_first_outcome = true}, 145}),
    [](const auto& info) { return info.param.name; });

struct WrongClient {
    const char* name;
    Vice vice;
    const char* rule;
    bool is_controlled = false;
};

class WrongClients : public testing::TestWithParam<WrongClient> {};

TEST_P(WrongClients, FailTheScenesOfTheirRule) {
    RunOptions options = default_options();
    options.strict = true;
    options.generates = false;
    options.selection.rules = {GetParam().rule};
    const RunResults results =
        SimulatedWorld({.vice = GetParam().vice, .is_controlled = GetParam().is_controlled}).run(options);
    EXPECT_FALSE(results.passed());
    EXPECT_THAT(results.groups, testing::Contains(testing::Field(&FailureGroup::rule, GetParam().rule)))
        << report_of(results);
}

INSTANTIATE_TEST_SUITE_P(VirtualTime, WrongClients,
                         testing::Values(WrongClient{"seats", Vice::LeavesOutSeats, "LIVE-1"},
                                         WrongClient{"scores", Vice::SwapsScores, "LIVE-2"},
                                         WrongClient{"illegal", Vice::PlaysBackwards, "LIVE-3"},
                                         WrongClient{"lapsed", Vice::ResignsOnALapsedClaim, "LIVE-4", true},
                                         WrongClient{"silent", Vice::NeverConcludes, "LIVE-5"},
                                         WrongClient{"signatures", Vice::SkipsSignatures, "LIVE-6"},
                                         WrongClient{"credulous", Vice::BelievesAnyConclusion, "LIVE-7"},
                                         WrongClient{"credulous_display", Vice::BelievesAnyConclusion, "LIVE-7", true},
                                         WrongClient{"plays_on", Vice::PlaysOnAfterTheEnd, "LIVE-8"},
                                         WrongClient{"latest", Vice::ShowsTheLatestConclusion, "LIVE-9", true},
                                         WrongClient{"offers", Vice::AlwaysOffersAClaim, "LIVE-11", true},
                                         WrongClient{"ahead", Vice::LosesPliesFromAhead, "LIVE-12"},
                                         WrongClient{"one_page", Vice::ReadsOnePage, "LIVE-13"},
                                         WrongClient{"cut_read", Vice::TakesACutReadAsWhole, "LIVE-13"},
                                         WrongClient{"no_catching_up", Vice::DoesNotCatchUp, "LIVE-13"},
                                         WrongClient{"gone", Vice::NeverReconnects, "LIVE-13"},
                                         WrongClient{"forgetful", Vice::ForgetsOnRestart, "LIVE-14"},
                                         WrongClient{"refusal", Vice::TakesRefusalAsAcceptance, "LIVE-15"},
                                         WrongClient{"twice", Vice::SignsAgainWithoutLooking, "LIVE-16"}),
                         [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace sanki::live
