#include "properties/nostr/own_decisions.hpp"

#include <algorithm>

#include "engine/nostr/foundings.hpp"
#include "engine/nostr/slots.hpp"
#include "engine/nostr/tags.hpp"

namespace sanki::nostr {
namespace {

using EventsById = std::map<EventId, Event>;

std::vector<EventId> ids_marked(const Event& event, std::initializer_list<std::string_view> markers) {
    std::vector<EventId> ids;
    for (const std::string_view marker : markers) {
        for (const Tag* tag : Tags(event, "e", marker)) {
            if (const auto id = EventId::parse(element(*tag, 1))) ids.push_back(*id);
        }
    }
    return ids;
}

/// Only for the kinds of TAG-8.
bool is_malformed(const Event& event) {
    switch (event.kind) {
        case EventKind::Attestation: return !read_attestation(event);
        case EventKind::OpenChallenge: return !read_entry(event);
        case EventKind::Pairing: return !read_pairing(event);
        case EventKind::DirectChallenge: return !read_challenge(event);
        case EventKind::GameSession: return !read_session(event);
        default: return false;
    }
}

bool fails_only_by_malformed_links(Event event) {
    if (!is_malformed(event)) return false;
    std::erase_if(event.tags, [](const Tag& tag) {
        return (tag[0] == "e" || tag[0] == "p") && !marker_of(tag).empty() && !EventId::parse(tag[1]);
    });
    return !is_malformed(event);
}

/// Reads events by their tags, since a verifier may look at a malformed one's timing or links before its form.
class Inquiry {
  public:
    Inquiry(const EventsById& events, const Judgement& judgement) : events_(&events), judgement_(&judgement) {}

    /// TAG-8
    bool counts_malformed_link() const {
        return std::ranges::any_of(*events_,
                                   [](const auto& held) { return fails_only_by_malformed_links(held.second); });
    }

    /// STAMP-5. A Ply so late comes after every cutoff, whatever its state.
    bool refuses_far_timing() const {
        const auto is_far = [](const auto& judged) { return judged.second.standing == Cause::TimeOutOfRange; };
        const auto is_dated_far = [](const auto& held) { return held.second.created_at >= time_limit; };
        return std::ranges::any_of(judgement_->games(), is_far) ||
               std::ranges::any_of(judgement_->foundings(), is_far) ||
               std::ranges::any_of(judgement_->conclusions(), is_far) ||
               std::ranges::any_of(bag().attestations, is_dated_far);
    }

    /// RS-6
    bool reads_rule_system() const {
        return std::ranges::any_of(judgement_->foundings(), [&](const auto& judged) {
            const Standing standing = judged.second.standing;
            return (standing == Cause::NotARuleSystem || standing == Cause::GameOfOtherRules) &&
                   bag().contains(ids_marked(events_->at(judged.first), {"rules"}).front());
        });
    }

    /// DC-11
    bool leaves_rematch_unchecked() const {
        return std::ranges::any_of(judgement_->foundings(),
                                   [](const auto& judged) { return judged.second.link_unchecked; });
    }

    /// PAIR-8
    bool passes_over_faulty_entry() const {
        return std::ranges::any_of(bag().pairings, [&](const auto& pairing) {
            const auto& [id, held] = pairing;
            if (!held.record) return false;
            const auto [one, other] = held.record->entries;
            if (bag().contains(one) == bag().contains(other)) return false;
            const auto* entry = find(bag().entries, bag().contains(one) ? one : other);
            const auto timing = judgement_->timing_of(id, held.created_at, held.record->proposal.terms.designation);
            return !consent_of(entry, held) || (timing && !entry->second.record->proposal.deadline.admits(*timing));
        });
    }

    /// GS-13
    bool ranks_states_of_session() const {
        const auto has_two_states = [&](const auto& judged) {
            const Event& session = events_->at(judged.first);
            const State state = state_of(judged.second.standing);
            return (state == State::NonConforming && waits(session)) ||
                   (state != State::Unverified && lacks_something(session));
        };
        return std::ranges::any_of(judgement_->games(), has_two_states) ||
               std::ranges::any_of(slots_in_order(bag()), [&](const Slot& slot) { return has_doubtful_rival(slot); });
    }

    /// C3425-17
    bool ranks_states_of_conclusion() const {
        return std::ranges::any_of(judgement_->conclusions(), [&](const auto& judged) {
            const auto& named = bag().conclusions.at(judged.first).session;
            const State state = state_of(judged.second.standing);
            if (!named || state == State::Conforming || state == State::Unverified) return false;
            if (!bag().contains(*named)) return true;
            if (!bag().sessions.contains(*named)) return false;
            const Event& session = events_->at(*named);
            const bool may_be_pending = waits(session) || lacks_timing(events_->at(judged.first), session);
            return lacks_something(session) || (state == State::NonConforming && may_be_pending);
        });
    }

  private:
    const Bag& bag() const { return judgement_->bag(); }
    const Told& told() const { return judgement_->told(); }

    bool lacks_timing(const Event& event, const Event& designator) const {
        const auto timestamper = Tags(designator, "p", "timestamper").sole_key();
        if (timestamper) return !judgement_->timing_of(event.id, event.created_at, *timestamper);
        return told().accepted && !told().accepted->contains(event.id);
    }

    const Event* pairing_of(const Event& session) const {
        for (const EventId& id : ids_marked(session, {"pairing"})) {
            if (bag().pairings.contains(id)) return &events_->at(id);
        }
        return nullptr;
    }

    /// Whether it would be pending if nothing else were wrong.
    bool waits(const Event& session) const {
        const Event* pairing = pairing_of(session);
        return lacks_timing(session, session) || (pairing != nullptr && lacks_timing(*pairing, *pairing));
    }

    /// Whether it would be unverified if nothing else were wrong.
    bool lacks_something(const Event& session) const {
        const auto in_bag = [&](const EventId& id) { return bag().contains(id); };
        const auto is_held = [&](const EventId& id) { return told().rules.contains(id); };
        const auto rules = ids_marked(session, {"rules"});
        const auto foundings = ids_marked(session, {"direct_challenge", "pairing"});
        if (!rules.empty() && std::ranges::none_of(rules, is_held)) return true;
        if (!foundings.empty() && std::ranges::none_of(foundings, in_bag)) return true;
        const Event* pairing = pairing_of(session);
        if (pairing == nullptr || told().matchmakers.contains(pairing->pubkey)) return false;
        const auto entries = ids_marked(*pairing, {"open_challenge"});
        return entries.size() == 2 && !std::ranges::all_of(entries, in_bag);
    }

    /// Whether a Game Session that is timed, yet pending or unverified, could be said to win or lose the race.
    bool has_doubtful_rival(const Slot& slot) const {
        int rivals = 0;
        bool is_doubtful = false;
        for (const auto* session : slot) {
            const Game& game = judgement_->games().at(session->first);
            if (!game.timing || state_of(game.standing) == State::NonConforming) continue;
            ++rivals;
            is_doubtful = is_doubtful || game.standing;
        }
        return rivals > 1 && is_doubtful;
    }

    const EventsById* events_;
    const Judgement* judgement_;
};

}  // namespace

std::vector<std::string> own_decisions_behind(const JudgeRequest& request) {
    EventsById events;
    Bag bag;
    for (const std::string& text : request.events) {
        if (auto event = validate_event(text)) bag.add(events.emplace(event->id, *event).first->second);
    }
    const Judgement judgement = Judgement::of(bag, request.told).value();
    const Inquiry inquiry(events, judgement);
    std::vector<std::string> rules;
    if (inquiry.counts_malformed_link()) rules.emplace_back("TAG-8");
    if (inquiry.refuses_far_timing()) rules.emplace_back("STAMP-5");
    if (inquiry.reads_rule_system()) rules.emplace_back("RS-6");
    if (inquiry.leaves_rematch_unchecked()) rules.emplace_back("DC-11");
    if (inquiry.passes_over_faulty_entry()) rules.emplace_back("PAIR-8");
    if (inquiry.ranks_states_of_session()) rules.emplace_back("GS-13");
    if (inquiry.ranks_states_of_conclusion()) rules.emplace_back("C3425-17");
    return rules;
}

}  // namespace sanki::nostr
