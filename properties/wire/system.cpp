#include "properties/wire/system.hpp"

#include "properties/wire/blame.hpp"
#include "properties/wire/families/families.hpp"
#include "properties/wire/faults/flaw.hpp"
#include "properties/wire/requests.hpp"
#include "properties/wire/simplify.hpp"

namespace sanki {

const RuleSystem& wire_system() {
    static const RuleSystem system = [] {
        RuleSystem events{
            .name = "wire",
            .operations = {{std::string(nostr::validate_op), encode_request(nostr::ValidateRequest{"{}"})},
                           {std::string(nostr::judge_op), encode_request(nostr::JudgeRequest{})}},
            .extensions = nostr::wire_extensions(),
            .families = {wire::text_family(), wire::departure_family(), wire::game_family()},
            .faults = wire::wire_faults(),
            .simplify = wire::simplify_request,
            .blame = wire::blame_response,
            .pairing_of = wire::pairing_of_request,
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
