#include "engine/abi/request.hpp"
#include "properties/kernel/generators/session_plan.hpp"
#include "tests/model/agreement.hpp"

namespace sanki {
namespace {

std::vector<abi::Request> requests_about(const SessionCase& built) {
    std::vector<abi::Request> requests{abi::StateAt{built.session, built.horizon},
                                       abi::SelectConclusion{built.session, built.conclusions}};
    for (const Invocation& invocation : built.invocations) {
        requests.emplace_back(abi::StateAt{built.session, invocation.cutoff});
        requests.emplace_back(abi::VerdictAt{built.session, invocation.invoker, invocation.cutoff});
    }
    for (const Conclusion& conclusion : built.conclusions) requests.emplace_back(abi::Check{built.session, conclusion});
    return requests;
}

void expect_agreement(Plan (*draw)(Random&, unsigned), unsigned sessions) {
    Random random(1);
    for (unsigned round = 0; round < sessions; ++round) {
        for (const abi::Request& request : requests_about(build_session(draw(random, round * 7 % 100)))) {
            ASSERT_TRUE(model_agrees(abi::encode_request(request)));
        }
    }
}

TEST(Model, AgreesWithTheEngineOnSessions) { expect_agreement(draw_session_plan, 1500); }
TEST(Model, AgreesWithTheEngineOnSessionsFromIrregularPositions) { expect_agreement(draw_odd_session_plan, 300); }
TEST(Model, AgreesWithTheEngineOnLongGames) { expect_agreement(draw_marathon_plan, 10); }

}  // namespace
}  // namespace sanki
