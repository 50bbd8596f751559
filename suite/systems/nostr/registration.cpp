#include "suite/systems/nostr/registration.hpp"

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

}  // namespace

Registration nostr_registration() {
    return {.system = &nostr_system(),
            .named_vectors = nostr::named_vectors,
            .exemptions = nostr_exemptions,
            .topic_of = [](std::string_view, std::string_view) { return std::string("events"); },
            .explanation = nostr_explanation,
            .second_opinion = {}};
}

}  // namespace sanki
