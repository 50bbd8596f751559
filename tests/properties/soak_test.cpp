#include <gtest/gtest.h>

#include <cstdlib>
#include <thread>

#include "properties/driver/examiner.hpp"
#include "properties/driver/schedule.hpp"
#include "properties/kernel/families.hpp"
#include "properties/kernel/model/model.hpp"
#include "properties/kernel/system.hpp"

namespace sanki {
namespace {

// Every response of the model is compared with the reference's, so a law that holds for one holds for both.
// SANKI_SESSIONS sets the count for a long run.
TEST(Soak, TheModelAndTheReferencePassGeneratedSessions) {
    const char* wanted = std::getenv("SANKI_SESSIONS");
    const std::uint64_t count = wanted == nullptr ? 400 : std::stoull(wanted);
    RuleSystem system = kernel_system();
    system.families = {session_family(), conclusion_family(), marathon_family()};
    // Long games cost a hundred times what the others do, so they are one in a thousand here.
    for (Family& family : system.families) family.share = family.name == "marathons" ? 1 : family.share * 30;
    const std::array<const RuleSystem*, 1> systems{&system};
    const Scope scope;
    const Schedule schedule(systems, scope);

    const auto examine_every_other = [&](std::uint64_t first) {
        InProcess subject(model::answer);
        const Examiner examiner(system, subject, scope);
        for (std::uint64_t index = first; index < count; index += 2) {
            const DrawnCase drawn = schedule.draw(1, index).value();
            Examination found = examiner.agreement(drawn.questions);
            if (!found.evidence && !drawn.laws.empty()) found = examiner.law(*drawn.laws.front(), *drawn.scenario);
            ASSERT_FALSE(found.evidence) << "session " << index << ": "
                                         << (found.law == nullptr ? agreement_law : found.law->id) << '\n'
                                         << found.evidence->request;
        }
    };
    const std::jthread odd_ones(examine_every_other, 1);
    examine_every_other(0);
}

}  // namespace
}  // namespace sanki
