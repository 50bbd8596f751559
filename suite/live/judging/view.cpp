#include "suite/live/judging/view.hpp"

#include "engine/nostr/tags.hpp"

namespace sanki::live {

nostr::Event with_secure_url(nostr::Event event, const std::string& relay_url) {
    for (nostr::Tag& tag : event.tags) {
        if (nostr::element(tag, 0) == "timing_relay" && nostr::element(tag, 1) == relay_url) tag[1].insert(0, "wss://");
    }
    return event;
}

View::View(const Bed& bed, std::span<const nostr::Event* const> events, const EventId& session)
    : told_{.rules = {bed.rules.id}, .matchmakers = {bed.matchmaker.key()}} {
    for (const nostr::Event* event : events) bag_.add(with_secure_url(*event, bed.relay_url));
    // No game from an initial position is inconsistent (CHAIN-9).
    judgement_.emplace(nostr::Judgement::of(bag_, told_).value());
    if (game(session) == nullptr || !game(session)->is_canonical()) return;
    mapped_ = judgement_->map_session(session);
    const NaturalState state = replay_.emplace(mapped_.session).state_at(instant(time_limit - 1)).value();
    if (const auto* ongoing = std::get_if<Ongoing>(&state.end)) {
        turn_ = Turn{seat_on_move(ongoing->half_move), step_of(ongoing->half_move), ongoing->position, ongoing->anchor,
                     replay_->deadline_after(state.chain.size())};
    }
}

const nostr::Game* View::game(const EventId& session) const {
    const auto found = judgement_->games().find(session);
    return found == judgement_->games().end() ? nullptr : &found->second;
}

std::optional<Verdict> View::verdict_at(Seat invoker, Instant cutoff) const {
    if (!replay_) return std::nullopt;
    const auto verdict = replay_->verdict_at(invoker, cutoff);
    return verdict ? std::optional(*verdict) : std::nullopt;
}

std::optional<Canonical> View::outcome(const EventId& session) const {
    return game(session) == nullptr ? std::nullopt : game(session)->outcome;
}

}  // namespace sanki::live
