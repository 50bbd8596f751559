#include "suite/wire/registration.hpp"

#include "properties/wire/system.hpp"
#include "suite/wire/exhibit.hpp"
#include "suite/wire/named_vectors.hpp"

namespace sanki {
namespace {

std::vector<Exemption> wire_exemptions() {
    const char* talks = "It is about talking to a relay, which neither operation does.";
    return {
        {"RELAY-2", talks},
        {"RELAY-3", talks},
        {"RELAY-4", talks},
        {"RELAY-5", talks},
        {"GEN-3", talks},
        {"GEN-5", "It describes which challenges one bot chooses to accept."},
        {"WOP-8", "A signed game starts from an initial position (GS-8), and no replay from there is inconsistent."}};
}

}  // namespace

Registration wire_registration() {
    return {.system = &wire_system(),
            .named_vectors = wire::named_vectors,
            .exemptions = wire_exemptions,
            .topic_of = [](std::string_view, std::string_view) { return std::string("events"); },
            .exhibit = wire_exhibit,
            .second_opinion = {}};
}

}  // namespace sanki
