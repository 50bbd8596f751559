#include "properties/nostr/system.hpp"

#include "properties/nostr/families/families.hpp"
#include "properties/nostr/faults/hooks.hpp"
#include "properties/nostr/record/record.hpp"
#include "properties/nostr/requests.hpp"
#include "properties/nostr/simplify.hpp"

namespace sanki {

const RuleSystem& nostr_system() {
    static const RuleSystem system = [] {
        RuleSystem events{
            .name = "nostr",
            .operations = {{std::string(nostr::validate_op), encode_request(nostr::ValidateRequest{"{}"})},
                           {std::string(nostr::judge_op), encode_request(nostr::JudgeRequest{})}},
            .extensions = nostr::nostr_extensions(),
            .families = {nostr::text_family(), nostr::departure_family(), nostr::game_family()},
            .faults = nostr::nostr_faults(),
            .simplify = nostr::simplify_request,
            .retrace = nostr::retrace_request,
            .pairing_of = nostr::pairing_of_request,
            .moves_member = "events",
        };
        for (const Variant first : variants) {
            for (const Variant second : variants) events.pairings.push_back(name(Pairing{{first, second}}));
        }
        return events;
    }();
    return system;
}

}  // namespace sanki
