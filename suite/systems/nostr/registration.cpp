#include "suite/systems/nostr/registration.hpp"

#include <fmt/format.h>

#include "properties/nostr/requests.hpp"
#include "properties/nostr/system.hpp"
#include "suite/systems/nostr/explanation.hpp"
#include "suite/systems/nostr/named_vectors.hpp"

namespace sanki {
namespace {

std::vector<Exemption> nostr_exemptions() {
    const char* talks = "It is about talking to a relay, which neither operation does.";
    return {
        {"RELAY-2", talks},
        {"RELAY-3", talks},
        {"RELAY-4", talks},
        {"RELAY-5", talks},
        {"GEN-3", talks},
        {"GEN-5", "It describes which challenges one bot chooses to accept."},
        {"GEN-6", "It is advice on writing events, which neither operation does."},
        {"WOP-8", "A signed game starts from an initial position (GS-8), and no replay from there is inconsistent."}};
}

/// A request without a pairing is put to every client.
std::vector<std::string> pairings_shown(std::string_view request) {
    const std::string pairing = nostr::pairing_of_request(request);
    return pairing.empty() ? nostr_system().pairings : std::vector{pairing};
}

/// How each concluded game of a bag ends, in which mode and on which founding.
std::vector<Feature> outcomes_shown(std::string_view request) {
    const auto asked = nostr::parse_judge_request(request);
    if (!asked) return {};
    const nostr::Sifted events = nostr::sift(asked->events);
    const auto judgement = nostr::Judgement::of(events.bag, asked->told).value();
    std::vector<Feature> features;
    for (const auto& [id, game] : judgement.games()) {
        if (!game.outcome) continue;
        const nostr::SessionRecord& session = *find_record(events.bag.sessions, id);
        const bool attested = std::holds_alternative<PublicKey>(session.terms.designation);
        const bool paired = session.founding_kind == nostr::EventKind::Pairing;
        features.push_back({fmt::format("nostr/{}", name(game.outcome->verdict.status)), "C3425-8"});
        features.push_back(
            {fmt::format("nostr/{}-{}", attested ? "attested" : "self-timed", paired ? "pairing" : "challenge"),
             "MAP-1"});
    }
    return features;
}

}  // namespace

Registration nostr_registration() {
    return {.system = &nostr_system(),
            .named_vectors = nostr::named_vectors,
            .exemptions = nostr_exemptions,
            .topic_of = [](std::string_view, std::string_view) { return std::string("bags"); },
            .explanation = nostr_explanation,
            .second_opinion = {},
            .settings_of = pairings_shown,
            .features_of = outcomes_shown};
}

}  // namespace sanki
