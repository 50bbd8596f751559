#include "engine/nostr/compose.hpp"

#include "engine/position/feen.hpp"

namespace sanki::nostr {
namespace {

template <class Hex>
void add_marked(Event& event, const char* tag_name, const Hex& target, const char* marker) {
    event.tags.push_back({tag_name, target.hex(), "", marker});
}

void add_match_terms(Event& event, const MatchTerms& terms) {
    if (const auto* timestamper = std::get_if<PublicKey>(&terms.designation)) {
        add_marked(event, "p", *timestamper, "timestamper");
    } else {
        event.tags.push_back({"timing_relay", std::get<RelayUrl>(terms.designation)});
    }
    event.tags.push_back({"game", terms.game});
    add_marked(event, "e", terms.rules, "rules");
}

void add_time_control(Event& event, const TimeControl& control) {
    for (const Period& period : control) {
        Tag& tag = event.tags.emplace_back(Tag{"time_control", std::to_string(period.duration.count())});
        if (period.increment) tag.push_back(std::to_string(period.increment->count()));
        if (period.plies) tag.push_back(std::to_string(*period.plies));
    }
}

void add_seated_players(Event& event, const BySeat<PublicKey>& players) {
    for (const Seat seat : seats) add_marked(event, "p", players[seat], "player");
    for (const Seat seat : seats) event.tags.push_back({"seat", players[seat].hex(), std::string(name(seat))});
}

void add_variants(Event& event, const Match& match) {
    for (const Seat seat : seats) {
        event.tags.push_back({"variant", match.players[seat].hex(), std::string(name(match.variants[seat]))});
    }
}

}  // namespace

bool needs_work(EventKind kind) {
    using enum EventKind;
    return kind == OpenChallenge || kind == DirectChallenge || kind == Ply || kind == Conclusion;
}

Event compose_rule_system(const Digest& module) {
    return {.kind = EventKind::RuleSystem,
            .tags = {{"game", "sanki"}, {"x", to_hex(module)}, {"abi", "sashite.sanki.kernel-abi/1"}},
            .content = "Sanki reference rules"};
}

Event compose_challenge(const Match& match, Seat challenger, Deadline deadline,
                        const std::optional<RematchLink>& rematch) {
    Event event{.kind = EventKind::DirectChallenge};
    add_marked(event, "p", match.players[opponent(challenger)], "opponent");
    add_match_terms(event, match.terms);
    if (rematch) {
        add_marked(event, "e", rematch->rematch_of, "rematch_of");
        add_marked(event, "e", rematch->concluded_by, "concluded_by");
    }
    add_variants(event, match);
    event.tags.push_back({"seat", std::string(name(challenger))});
    add_time_control(event, match.time_control);
    event.tags.push_back({"accept_until", std::to_string(deadline.unix_time)});
    return event;
}

Event compose_entry(const Match& match, Seat seat, const PublicKey& matchmaker, Deadline deadline) {
    Event event{.kind = EventKind::OpenChallenge};
    add_marked(event, "p", matchmaker, "matchmaker");
    add_match_terms(event, match.terms);
    event.tags.push_back({"variant", "self", std::string(name(match.variants[seat]))});
    add_time_control(event, match.time_control);
    event.tags.push_back({"accept_until", std::to_string(deadline.unix_time)});
    return event;
}

Event compose_pairing(const Match& match, const std::array<EventId, 2>& entries, Deadline deadline) {
    Event event{.kind = EventKind::Pairing};
    for (const EventId& entry : entries) add_marked(event, "e", entry, "open_challenge");
    add_match_terms(event, match.terms);
    add_seated_players(event, match.players);
    add_variants(event, match);
    add_time_control(event, match.time_control);
    event.tags.push_back({"found_until", std::to_string(deadline.unix_time)});
    return event;
}

Event compose_session(const Match& match, const EventId& founding, EventKind founding_kind) {
    Event event{.kind = EventKind::GameSession, .content = to_feen(initial_position(match.variants))};
    add_marked(event, "e", founding, founding_kind == EventKind::Pairing ? "pairing" : "direct_challenge");
    add_match_terms(event, match.terms);
    add_seated_players(event, match.players);
    add_variants(event, match);
    return event;
}

Event compose_ply(const EventId& session, const PublicKey& opponent, std::int64_t step, std::string content,
                  bool draw) {
    Event event{.kind = EventKind::Ply, .content = std::move(content)};
    add_marked(event, "e", session, "game_session");
    add_marked(event, "p", opponent, "opponent");
    event.tags.push_back({"step", std::to_string(step)});
    if (draw) event.tags.push_back({"draw"});
    return event;
}

Event compose_conclusion(const EventId& session, const BySeat<PublicKey>& players, const Claim& claim) {
    Event event{.kind = EventKind::Conclusion, .content = claim.status};
    add_marked(event, "e", session, "game_session");
    add_seated_players(event, players);
    for (const Seat seat : seats)
        event.tags.push_back({"result", players[seat].hex(), std::to_string(claim.scores[seat])});
    return event;
}

Event compose_attestation(const EventId& attested, const std::optional<EventId>& session) {
    Event event{.kind = EventKind::Attestation};
    add_marked(event, "e", attested, "attests");
    if (session) add_marked(event, "e", *session, "sashite:session");
    return event;
}

}  // namespace sanki::nostr
