#include "suite/verify/dump_explanation.hpp"

#include <fmt/core.h>

#include "suite/systems/kernel/explanation/phrases.hpp"
#include "suite/systems/nostr/explanation.hpp"
#include "suite/systems/nostr/game_report.hpp"
#include "suite/verify/dump.hpp"

namespace sanki {

std::vector<Explanation> explain_dump(std::istream& input, const nostr::Told& told) {
    nostr::Dump dump;
    if (!dump.read(input, "")) return {};
    const auto judgement = nostr::Judgement::of(dump.bag, told);
    if (!judgement || judgement->games().empty()) return {};
    std::vector<Explanation> explanations;
    for (const EventId& id : nostr::games_in_order(*judgement)) explanations.push_back(explain_game(*judgement, id));
    auto& lines = explanations.front().lines;
    std::ranges::copy(lines_about_strays(*judgement), std::back_inserter(lines));
    for (const nostr::Damage& damage : dump.damage) {
        lines.push_back(fmt::format("Line {} is invalid: {}.", damage.line, phrases::of(damage.reason)));
    }
    if (!told.accepted)
        lines.emplace_back("In a self-timed game the relay is assumed to have accepted every event (TOLD-1).");
    return explanations;
}

}  // namespace sanki
