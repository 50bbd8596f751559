// Each role's key in the place of another's.
#include <fmt/format.h>

#include "properties/nostr/departures/tables.hpp"

namespace sanki::nostr {
namespace {

struct SignedEvent {
    std::string_view rules;
    std::string_view name;
    Target target;
    Outcome outcome;  ///< If the wrong key signs it.
    std::vector<std::string_view> wrong_keys;
};

ComputedTable stand_in_table() {
    using namespace words;
    const std::vector<std::string_view> outsiders{"timestamper", "matchmaker", "stranger"};
    const std::vector<std::string_view> not_the_timestamper{"first", "second", "matchmaker", "stranger"};
    const auto paired = [](Target target) { return target.in(Origin::Pairing); };
    const auto in_full = [&](Target target) { return paired(target).in(attested); };
    const SignedEvent events[] = {
        {"GS-7", "Challenge", challenge.in(attested), session_refused, outsiders},
        {"PAIR-5", "Entry", entry.in(attested), session_refused, outsiders},
        {"PAIR-5", "Pairing", pairing.in(attested), session_refused, {"first", "second", "timestamper", "stranger"}},
        {"GS-2", "Acceptance", session.in(Origin::Challenge).in(attested), session_refused, outsiders},
        {"GS-2", "Paired Game Session", in_full(session), session_refused, outsiders},
        {"PLY-2", "First's Ply", in_full(ply), stays_open, outsiders},
        {"PLY-2", "Second's Ply", in_full(reply), stands, outsiders},
        {"C3425-3", "Agreement", in_full(claim), claim_refused, outsiders},
        {"ATT-3", "Attestation of the Pairing", pairing.stamp(), session_pending, not_the_timestamper},
        {"ATT-3", "Attestation of the Game Session", paired(session).stamp(), session_pending, not_the_timestamper},
        {"ATT-3", "Attestation of the Ply", paired(ply).stamp(), stays_open, not_the_timestamper},
        {"ATT-3", "Attestation of the Conclusion", paired(claim).stamp(), claim_pending, not_the_timestamper},
    };
    ComputedTable table;
    for (const auto& [rules, name, target, outcome, wrong_keys] : events) {
        for (const std::string_view key : wrong_keys) {
            table.rows.push_back({rules,
                                  table.keep(fmt::format("{} under the key of {}", name, key)),
                                  outcome,
                                  {target.signed_by(table.keep(fmt::format("<{}>", key)))}});
        }
        table.rows.push_back({table.keep(fmt::format("{} DLG-1", rules)),
                              table.keep(fmt::format("{} under the key of a delegate", name)),
                              outcome,
                              {target.delegated()}});
    }
    table.rows.push_back(
        {"DLG-2", "Every event with a delegation tag", stands, {(all_terms | ply | claim).delegating()}});
    table.rows.push_back({"DLG-1",
                          "Conclusion that says it speaks for the opponent",
                          stands,
                          {claim.add("delegation|<first>|kind=3425|<0*128>")}});
    return table;
}

}  // namespace

std::span<const Departure> stand_in_departures() {
    static const ComputedTable table = stand_in_table();
    return table.rows;
}

}  // namespace sanki::nostr
