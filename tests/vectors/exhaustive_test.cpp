#include "suite/systems/kernel/exhaustive.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <set>
#include <sstream>

#include "engine/session/conclusion.hpp"
#include "properties/kernel/model/model.hpp"
#include "properties/kernel/system.hpp"

namespace sanki {
namespace {

/// SANKI_SCOPE="4 2 3" asks for four Plies and two Conclusions over three instants.
SmallScope scope_or(SmallScope usual) {
    if (const char* given = std::getenv("SANKI_SCOPE")) {
        std::istringstream(given) >> usual.plies >> usual.conclusions >> usual.instants;
    }
    return usual;
}

TEST(Exhaustive, EachMultisetComesOnceWithTheFewestFirst) {
    std::vector<std::vector<std::size_t>> all;
    for_each_multiset(3, 2, [&](const std::vector<std::size_t>& chosen) { return all.push_back(chosen), true; });
    EXPECT_EQ(all, (decltype(all){{}, {0}, {1}, {2}, {0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 2}, {2, 2}}));
}

TEST(Exhaustive, EachCaseHasAnIdOfItsOwn) {
    std::set<std::string> ids;
    for_each_exhaustive_case({1, 2, 1}, {}, [&](Case&& asked) { return ids.insert(asked.id).second; });
    // No Ply or one of 16, in 4 stagings; 2 states, 4 verdicts, 8 checks and 1 + 8 + 36 choices of Conclusions.
    EXPECT_EQ(ids.size(), 17 * 4 * (2 + 4 + 8 + 45));
}

TEST(Exhaustive, TheLegalPliesMakeAChainInEveryPairing) {
    for (const Variant first : variants) {
        for (const Variant second : variants) {
            std::set<Status> verdicts;
            for_each_small_session({3, 0, 1}, {{first, second}}, [&](const SmallSession& small) {
                return verdicts.insert(Replay(small.session).verdict_at(Seat::Second, small.cutoffs[0])->status), true;
            });
            EXPECT_THAT(verdicts, testing::ElementsAre(Status::Checkmate, Status::Agreement, Status::Resignation));
        }
    }
}

TEST(Exhaustive, TheEngineEqualsTheModel) {
    const std::vector<SmallScope> scopes = std::getenv("SANKI_SCOPE") != nullptr
                                               ? std::vector{scope_or({})}
                                               : std::vector<SmallScope>{{1, 2, 3}, {2, 0, 3}};
    std::size_t cases = 0;
    for (const SmallScope& scope : scopes) {
        for_each_exhaustive_case(scope, {}, [&](Case&& asked) {
            ++cases;
            EXPECT_EQ(model::answer(asked.request), asked.response) << asked.id;
            return !HasFailure();
        });
    }
    std::cout << cases << " requests\n";
}

TEST(Exhaustive, ASmallScopeShowsFaultsOfOrderAndBoundary) {
    for (const char* name : {"latest-conclusion-wins", "conclusion-tie-to-first", "conclusions-ranked-by-created-at",
                             "wrong-claim-blocks", "live-tie-input-order", "own-offer-accepted", "start-exclusive",
                             "timeout-beats-agreement", "abandonment-at-deadline", "attested-cutoff-exclusive"}) {
        const Fault& fault = *std::ranges::find(kernel_system().faults, name, &Fault::name);
        bool is_shown = false;
        for_each_exhaustive_case({}, {}, [&](Case&& asked) {
            is_shown = fault.answer(asked.request) != asked.response;
            return !is_shown;
        });
        EXPECT_TRUE(is_shown) << name;
    }
}

/// VERDICT-5, from the natural state and the bank alone.
bool has_a_cause(const NaturalState& state, Seat invoker, Instant cutoff) {
    const auto* ongoing = std::get_if<Ongoing>(&state.end);
    if (ongoing == nullptr) return true;
    const Seat on_move = seat_on_move(ongoing->half_move);
    const bool is_offered = !state.chain.empty() && state.chain.back().ply->draw && invoker == on_move;
    return is_offered || cutoff > ongoing->anchor + ongoing->clocks[on_move].remaining;
}

TEST(Exhaustive, ResignationIsResidual) {
    std::size_t resignations = 0;
    SmallScope scope = scope_or({3, 0, 3});
    scope.conclusions = 0;
    for_each_small_session(scope, {}, [&](const SmallSession& small) {
        const Replay replay(small.session);
        for (const Instant cutoff : small.cutoffs) {
            for (const Seat invoker : seats) {
                const Verdict verdict = replay.verdict_at(invoker, cutoff).value();
                if (has_a_cause(replay.state_at(cutoff).value(), invoker, cutoff)) {
                    EXPECT_NE(verdict.status, Status::Resignation) << small.name;
                } else {
                    ++resignations;
                    EXPECT_EQ(verdict, Verdict::loss(invoker, Status::Resignation)) << small.name;
                }
            }
        }
        return !HasFailure();
    });
    EXPECT_GT(resignations, 0);
}

TEST(Exhaustive, TheEarliestConformingConclusionWins) {
    const SmallScope scope = scope_or({});
    std::size_t sessions = 0;
    std::vector<Conclusion> conclusions;
    for_each_small_session(scope, {}, [&](const SmallSession& small) {
        const Replay replay(small.session);
        for_each_multiset(
            small.conclusions.at(0).size(), scope.conclusions, [&](const std::vector<std::size_t>& chosen) {
                const SmallConclusion* earliest = nullptr;
                conclusions.clear();
                for (const std::size_t kind : chosen) {
                    const SmallConclusion& one = small.conclusions[conclusions.size()][kind];
                    conclusions.push_back(one.event);
                    if (one.is_right && (earliest == nullptr || std::tie(one.timing, one.event.id) <
                                                                    std::tie(earliest->timing, earliest->event.id))) {
                        earliest = &one;
                    }
                }
                const std::optional<Canonical> canonical = select_conclusion(replay, conclusions).value();
                const bool holds = earliest == nullptr ? !canonical
                                                       : canonical && canonical->id == earliest->event.id &&
                                                             canonical->cutoff == earliest->timing &&
                                                             Claim::of(canonical->verdict) == earliest->event.claim;
                EXPECT_TRUE(holds) << small.name << testing::PrintToString(chosen);
                ++sessions;
                return holds;
            });
        return !HasFailure();
    });
    std::cout << sessions << " sessions\n";
}

}  // namespace
}  // namespace sanki
