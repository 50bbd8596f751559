// States a property of this project's own code, over the suite's generators.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/session/conclusion.hpp"
#include "properties/kernel/arbitrary.hpp"

namespace {

/// This client's reading of TIME-1 to TIME-5. Nothing for a pending Conclusion.
std::optional<sanki::Instant> my_timing(const sanki::Session& session, const sanki::Conclusion& conclusion) {
    if (!session.terms.timestamper) return conclusion.created_at;
    std::optional<sanki::Instant> earliest;
    for (const sanki::Attestation& attestation : session.attestations) {
        if (attestation.signer != session.terms.timestamper || attestation.attests != conclusion.id) continue;
        if (!earliest || attestation.created_at < *earliest) earliest = attestation.created_at;
    }
    return earliest;
}

}  // namespace

RC_GTEST_PROP(MyClient, TimesEachConclusion, (const sanki::ConclusionRace& race)) {
    const sanki::Replay reference(race.session);
    for (const sanki::Conclusion& conclusion : race.conclusions) {
        const auto ruling = sanki::check_conclusion(reference, conclusion);
        if (ruling) RC_ASSERT(my_timing(race.session, conclusion) == ruling->cutoff);
    }
}
