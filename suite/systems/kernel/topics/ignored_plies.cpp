#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {

/// Plies that take no part carry a move that is legal for one seat or the other, at the steps around the open slot.
void write_ignored_plies(Topic& topic) {
    struct Outsider {
        std::string_view name, note;
        char as_lead, as_other;
        std::string_view modifier;
    };
    for (const Outsider& outsider : std::initializer_list<Outsider>{
             {"stranger", "A stranger's Plies fill neither seat's slot.", 'X', 'X', ""},
             {"timestamper", "The timestamper's Plies fill neither seat's slot.", 'T', 'T', ""},
             {"other-session", "The players' Plies for another session fill no slot.", 'F', 'S', "+elsewhere"},
             {"wrong-seat", "A player who signs the opponent's move fills no slot.", 'S', 'F', ""},
         }) {
        const auto strays = [&](char signer, std::string_view move, std::initializer_list<int> steps) {
            std::string script;
            for (const int step : steps) {
                script += fmt::format(", ({}{} {}@{}+draw{})", signer, step, move, 20 + step, outsider.modifier);
            }
            return script;
        };
        // A waiting move adds one to the other player's steps alone, so the strays reach a step further than they need.
        topic.game(fmt::format("{}-replies", outsider.name), "SLOT-3 LAW-3", outsider.note)
            .plies(fmt::format("F1 a1a4@10{}, S1 h8h6@30", strays(outsider.as_other, "h8h5", {1, 2})))
            .goes_on({.anchor = 30});
        topic.game(fmt::format("{}-moves-on", outsider.name), "SLOT-3 VERDICT-6", outsider.note)
            .plies(fmt::format("F1 a1a4@10, S1 h8h5@15{}", strays(outsider.as_lead, "a4a3", {1, 2, 3})))
            .invoked('S', 100, "resignation 100/0");
    }
    topic.game("stranger-premoves", "SLOT-3 SEL-6", "A stranger's premoves do not displace a live move.")
        .plies("F1 a1a4@100, (X1 h8h5@50), (X2 h8h7@51), S1 h8h6@110")
        .goes_on();
}

}  // namespace sanki::authoring
