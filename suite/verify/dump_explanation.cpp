#include "suite/verify/dump_explanation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "suite/support/text.hpp"
#include "suite/systems/kernel/explanation/phrases.hpp"
#include "suite/systems/nostr/explanation.hpp"
#include "suite/verify/wording.hpp"

namespace sanki {
namespace {

Explanation explain_verified(const nostr::Verification& verification, const nostr::VerifiedGame& game) {
    const nostr::GameReport& report = game.report;
    Explanation explanation = explain_game(game.if_accepted ? verification.if_accepted() : verification.judgement(),
                                           report.id, verification.inquiry().at, report.with_founding);
    auto& lines = explanation.lines;
    if (game.if_accepted) {
        const auto& obstacle = game.if_accepted->obstacle;
        lines.front() = fmt::format("Game Session {} is pending: {}.", report.id.hex(), phrases::of(*report.obstacle));
        lines.insert(
            lines.begin() + 1,
            obstacle ? "If its relay accepted these events, it would still not count: " + phrases::of(*obstacle) + "."
                     : "All that is shown here holds only if its relay accepted these events.");
        if (explanation.diagram) explanation.diagram->caption.insert(0, "If its relay accepted these events. ");
    }
    for (const nostr::Remark& warning : report.warnings)
        lines.push_back(fmt::format("Warning: {}: {}", subject_of(warning, report.session), ground_of(warning)));
    if (game.if_accepted) lines.emplace_back(nostr::no_verdict);
    for (const std::string& advice : advice_on(verification, game)) lines.push_back("  " + advice);
    return explanation;
}

}  // namespace

std::vector<Explanation> explain_games(const nostr::Verification& verification) {
    std::vector<Explanation> explanations;
    verification.report_games(
        [&](const nostr::VerifiedGame& game) { explanations.push_back(explain_verified(verification, game)); });
    if (explanations.empty()) return {};
    auto& lines = explanations.front().lines;
    if (verification.inquiry().games.empty())
        std::ranges::move(lines_about_strays(verification.judgement()), std::back_inserter(lines));
    const nostr::Dump& dump = verification.dump();
    for (const nostr::Damage& damage : dump.damage)
        lines.push_back(fmt::format("Line {} is invalid: {}.", damage.place.line, phrases::of(damage.reason)));
    if (const std::size_t rest = dump.damaged_places - dump.damage.size(); rest > 0)
        lines.push_back(fmt::format("So are {} more.", with_commas(rest)));
    std::ranges::move(cautions_on(verification), std::back_inserter(lines));
    return explanations;
}

}  // namespace sanki
