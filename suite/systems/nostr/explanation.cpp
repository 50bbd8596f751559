#include "suite/systems/nostr/explanation.hpp"

#include <fmt/format.h>

#include "properties/nostr/requests.hpp"
#include "suite/systems/kernel/explanation/phrases.hpp"
#include "suite/systems/kernel/explanation/session.hpp"
#include "suite/systems/nostr/game_report.hpp"

namespace sanki {
namespace {

using Lines = std::vector<std::string>;

std::string line_of(const nostr::Remark& remark, const nostr::SessionRecord* session) {
    return fmt::format("  {}: {}", subject_of(remark, session), ground_of(remark));
}

Explanation explain_event(std::string_view text) {
    Explanation explanation;
    const auto event = nostr::validate_event(text);
    explanation.lines.push_back(event ? fmt::format("The event is valid, and its id has {} leading zero bits (POW-1).",
                                                    nostr::difficulty_of(event->id))
                                      : "The event is invalid: " + phrases::of(reason_for(event.error())) + ".");
    if (const auto parsed = nostr::parse_event(text)) {
        explanation.lines.push_back("The hashed bytes (NOSTR-8) are " + nostr::hashed_bytes(*parsed));
        explanation.lines.push_back("Their SHA-256 is " + nostr::compute_id(*parsed).hex());
    }
    return explanation;
}

/// The board and the timeline are those of the first game that has any.
Explanation explain_bag(const nostr::JudgeRequest& request) {
    Explanation explanation;
    const nostr::Sifted sifted = nostr::sift(request.events);
    for (const std::size_t place : sifted.invalid) {
        const Reason reason = reason_for(nostr::validate_event(request.events[place]).error());
        explanation.lines.push_back(fmt::format("Event {} is invalid: {}.", place, phrases::of(reason)));
    }
    const auto judgement = nostr::Judgement::of(sifted.bag, request.told);
    if (!judgement) return explanation;
    for (const EventId& id : nostr::games_in_order(*judgement)) {
        Explanation game = explain_game(*judgement, id);
        std::ranges::move(game.lines, std::back_inserter(explanation.lines));
        if (explanation.diagram) continue;
        explanation.diagram = std::move(game.diagram);
        explanation.timeline = std::move(game.timeline);
    }
    std::ranges::copy(lines_about_strays(*judgement), std::back_inserter(explanation.lines));
    return explanation;
}

}  // namespace

Explanation explain_game(const nostr::Judgement& judgement, const EventId& id, std::optional<Instant> at,
                         bool with_founding) {
    const nostr::GameReport report =
        nostr::report_game(judgement, id, at.value_or(instant(time_limit - 1)), with_founding);
    Explanation explanation;
    std::set<EventId> shown;
    if (report.game->is_canonical()) {
        const nostr::MappedSession mapped = judgement.map_session(id);
        const bool is_shown_at = at && !report.game->outcome;
        explanation = is_shown_at ? session_explanation(mapped.session, *at)
                                  : session_explanation(mapped.session, mapped.conclusions);
        for (const Ply& ply : mapped.session.plies) shown.insert(ply.id);
        if (!is_shown_at) {
            for (const Conclusion& conclusion : mapped.conclusions) shown.insert(conclusion.id);
        }
    }
    Lines heading{fmt::format("Game Session {} is {}{}.", id.hex(), name(report.game->state()),
                              report.obstacle ? ": " + phrases::of(*report.obstacle) : "")};
    if (report.session != nullptr) {
        for (const Seat seat : seats)
            heading.push_back(fmt::format("  {} is {}", name(seat), report.session->lineup.players[seat].hex()));
    }
    explanation.lines.insert(explanation.lines.begin(), heading.begin(), heading.end());
    bool has_heading = false;
    for (const nostr::Remark& remark : report.uncounted) {
        if (shown.contains(remark.id)) continue;
        if (!std::exchange(has_heading, true)) explanation.lines.emplace_back("Set aside before the game is replayed");
        explanation.lines.push_back(line_of(remark, report.session));
    }
    return explanation;
}

Lines lines_about_strays(const nostr::Judgement& judgement) {
    Lines lines;
    nostr::report_strays(judgement, [&](const nostr::Remark& remark) { lines.push_back(line_of(remark, nullptr)); });
    if (!lines.empty()) lines.insert(lines.begin(), "Part of no game here");
    return lines;
}

Explanation nostr_explanation(std::string_view request) {
    if (const auto single = nostr::parse_validate_request(request)) return explain_event(single->text);
    const auto bag = nostr::parse_judge_request(request);
    return bag ? explain_bag(*bag) : Explanation{};
}

}  // namespace sanki
