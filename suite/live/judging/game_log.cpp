#include "suite/live/judging/game_log.hpp"

#include <fmt/format.h>

#include "engine/nostr/tags.hpp"

namespace sanki::live {
namespace {

/// Each subset of the events in doubt is a view.
constexpr std::size_t max_in_doubt = 8;

/// Whoever acts in a game has its founding and its Game Session.
bool is_played(const nostr::Event& event) {
    using enum nostr::EventKind;
    return event.kind == Ply || event.kind == Conclusion || event.kind == Attestation;
}

}  // namespace

const View& GameLog::truth() const { return view_of(Choice(entries.size(), true)); }

std::unique_ptr<View> GameLog::held_at(Time time, const nostr::Event* more) const {
    Choice choice;
    for (const Entry& entry : entries) choice.push_back(entry.since && *entry.since <= time);
    std::vector<const nostr::Event*> events = events_in(choice);
    if (more != nullptr) events.push_back(more);
    return std::make_unique<View>(*bed_, events, session.value_or(EventId{}));
}

bool GameLog::must_know(const Entry& entry, Time time) const {
    const auto& reached = entry.stored->reached;
    return (entry.acknowledged && *entry.acknowledged < time) || (reached && reached->at + grace_ <= time);
}

GameLog::Views GameLog::views_at(Time time, Time informed) const {
    return views_given(time, [&](const Entry& entry) { return must_know(entry, informed); });
}

std::vector<Canonical> GameLog::outcomes_seen_by(Time time, const EventId& of_session) const {
    const auto is_claim = [](const Entry& entry) {
        return entry.event().kind == nostr::EventKind::Conclusion && !entry.is_noise;
    };
    std::vector<Canonical> outcomes;
    for (const Entry& claim : entries) {
        const auto& reached = claim.stored->reached;
        const std::optional<Time> seen = claim.acknowledged ? claim.acknowledged
                                         : reached          ? std::optional(reached->at)
                                                            : std::nullopt;
        if (!is_claim(claim) || !seen || *seen > time) continue;
        const auto is_known = [&](const Entry& entry) {
            const auto& its = entry.stored->reached;
            const bool came_with_it = is_claim(entry) && reached && its && its->batch <= reached->batch;
            return (came_with_it && !claim.acknowledged) || must_know(entry, *seen);
        };
        for (const View* view : views_given(*seen, is_known)) {
            if (const auto outcome = view->outcome(of_session)) outcomes.push_back(*outcome);
        }
    }
    return outcomes;
}

std::vector<const nostr::Event*> GameLog::events_in(const Choice& choice) const {
    std::vector<const nostr::Event*> events;
    for (std::size_t place = 0; place < choice.size(); ++place) {
        if (choice[place] && entries[place].stored->is_valid) events.push_back(&entries[place].event());
    }
    return events;
}

const View& GameLog::view_of(Choice choice) const {
    const std::vector<const nostr::Event*> events = events_in(choice);
    choice.push_back(session.has_value());
    std::unique_ptr<View>& view = views_[choice];
    if (!view) view = std::make_unique<View>(*bed_, events, session.value_or(EventId{}));
    return *view;
}

GameLog::Views GameLog::views_given(Time time, const std::function<bool(const Entry&)>& is_known) const {
    Choice choice;
    std::vector<std::size_t> in_doubt;
    for (const Entry& entry : entries) {
        const bool is_held = entry.since && *entry.since <= time;
        if (is_held && is_played(entry.event()) && !entry.is_noise && !is_known(entry))
            in_doubt.push_back(choice.size());
        choice.push_back(is_held);
    }
    Views views;
    for (unsigned subset = 0; in_doubt.size() <= max_in_doubt && subset < 1U << in_doubt.size(); ++subset) {
        for (std::size_t bit = 0; bit < in_doubt.size(); ++bit) choice[in_doubt[bit]] = (subset >> bit & 1U) == 0;
        views.push_back(&view_of(choice));
    }
    return views;
}

std::string summary_of(const nostr::Event& event) {
    using enum nostr::EventKind;
    switch (event.kind) {
        case Ply:
            return fmt::format("Ply {} {}{}", nostr::Tags(event, "step").sole_value(), event.content,
                               nostr::Tags(event, "draw").empty() ? "" : " with a draw offer");
        case Conclusion: {
            const auto record = nostr::read_conclusion(event);
            return "Conclusion " + (record && record->claim() ? to_text(*record->claim()) : event.content);
        }
        case Attestation: return "attestation";
        case RuleSystem: return "Rule System";
        case OpenChallenge: return "Open Challenge";
        case Pairing: return "Pairing";
        case DirectChallenge: return "Direct Challenge";
        case GameSession: return "Game Session";
    }
    return fmt::format("kind {}", static_cast<int>(event.kind));
}

}  // namespace sanki::live
