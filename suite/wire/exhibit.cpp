#include "suite/wire/exhibit.hpp"

#include <fmt/core.h>

#include "properties/wire/requests.hpp"
#include "suite/exhibit/phrases.hpp"
#include "suite/exhibit/session.hpp"
#include "suite/wire/verification.hpp"

namespace sanki {
namespace {

using Lines = std::vector<std::string>;

std::string line_of(const wire::Remark& remark, const nostr::SessionRecord* session) {
    return fmt::format("  {}: {}", subject_of(remark, session), ground_of(remark));
}

Exhibit exhibit_game(const nostr::Judgement& judgement, const EventId& id) {
    const wire::GameReport report = wire::report_game(judgement, id, instant(time_limit - 1));
    Exhibit exhibit;
    std::set<EventId> shown;
    if (report.game->is_canonical()) {
        const nostr::MappedSession mapped = judgement.map_session(id);
        exhibit = session_exhibit(mapped.session, mapped.conclusions);
        for (const Ply& ply : mapped.session.plies) shown.insert(ply.id);
        for (const Conclusion& conclusion : mapped.conclusions) shown.insert(conclusion.id);
    }
    Lines heading{fmt::format("Game Session {} is {}{}.", id.hex(), name(report.game->state()),
                              report.obstacle ? ": " + phrases::of(*report.obstacle) : "")};
    if (report.session != nullptr) {
        for (const Seat seat : seats)
            heading.push_back(fmt::format("  {} is {}", name(seat), report.session->lineup.players[seat].hex()));
    }
    exhibit.account.insert(exhibit.account.begin(), heading.begin(), heading.end());
    bool has_heading = false;
    for (const wire::Remark& remark : report.uncounted) {
        if (shown.contains(remark.id)) continue;
        if (!std::exchange(has_heading, true)) exhibit.account.emplace_back("Set aside before the game is replayed");
        exhibit.account.push_back(line_of(remark, report.session));
    }
    return exhibit;
}

Lines lines_about_strays(const nostr::Judgement& judgement) {
    Lines lines;
    wire::report_strays(judgement, [&](const wire::Remark& remark) { lines.push_back(line_of(remark, nullptr)); });
    if (!lines.empty()) lines.insert(lines.begin(), "Part of no game here");
    return lines;
}

Exhibit exhibit_event(std::string_view text) {
    Exhibit exhibit;
    const auto event = nostr::validate_event(text);
    exhibit.account.push_back(event ? fmt::format("The event is valid, and its id has {} leading zero bits (POW-1).",
                                                  nostr::difficulty_of(event->id))
                                    : "The event is invalid: " + phrases::of(reason_for(event.error())) + ".");
    if (const auto parsed = nostr::parse_event(text)) {
        exhibit.account.push_back("The hashed bytes (NOSTR-8) are " + nostr::hashed_bytes(*parsed));
        exhibit.account.push_back("Their SHA-256 is " + nostr::compute_id(*parsed).hex());
    }
    return exhibit;
}

/// The board and the timeline are those of the first game that has any.
Exhibit exhibit_bag(const nostr::JudgeRequest& request) {
    Exhibit exhibit;
    const nostr::Sifted sifted = nostr::sift(request.events);
    for (const std::size_t place : sifted.invalid) {
        const Reason reason = reason_for(nostr::validate_event(request.events[place]).error());
        exhibit.account.push_back(fmt::format("Event {} is invalid: {}.", place, phrases::of(reason)));
    }
    const auto judgement = nostr::Judgement::of(sifted.bag, request.told);
    if (!judgement) return exhibit;
    for (const EventId& id : wire::games_in_order(*judgement)) {
        Exhibit game = exhibit_game(*judgement, id);
        std::ranges::move(game.account, std::back_inserter(exhibit.account));
        if (exhibit.diagram) continue;
        exhibit.diagram = std::move(game.diagram);
        exhibit.timeline = std::move(game.timeline);
    }
    std::ranges::copy(lines_about_strays(*judgement), std::back_inserter(exhibit.account));
    return exhibit;
}

}  // namespace

Exhibit wire_exhibit(std::string_view request) {
    if (const auto single = wire::parse_validate_request(request)) return exhibit_event(single->text);
    const auto bag = wire::parse_judge_request(request);
    return bag ? exhibit_bag(*bag) : Exhibit{};
}

std::vector<Exhibit> exhibit_dump(std::istream& input, const nostr::Told& told) {
    wire::Dump dump;
    if (!dump.read(input, "")) return {};
    const auto judgement = nostr::Judgement::of(dump.bag, told);
    if (!judgement || judgement->games().empty()) return {};
    std::vector<Exhibit> exhibits;
    for (const EventId& id : wire::games_in_order(*judgement)) exhibits.push_back(exhibit_game(*judgement, id));
    Lines& account = exhibits.front().account;
    std::ranges::copy(lines_about_strays(*judgement), std::back_inserter(account));
    for (const wire::Damage& damage : dump.damage) {
        account.push_back(fmt::format("Line {} is invalid: {}.", damage.line, phrases::of(damage.reason)));
    }
    if (!told.accepted)
        account.emplace_back("In a self-timed game the relay is assumed to have accepted every event (TOLD-1).");
    return exhibits;
}

}  // namespace sanki
