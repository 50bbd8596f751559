#include "engine/nostr/bag.hpp"

#include <tuple>

namespace sanki::nostr {
namespace {

constexpr std::tuple shelves{&Bag::plies,    &Bag::attestations, &Bag::conclusions,  &Bag::sessions, &Bag::challenges,
                             &Bag::pairings, &Bag::entries,      &Bag::rule_systems, &Bag::others};

template <class Record>
void shelve(Shelf<Record>& shelf, const Event& event, Checked<Record> record, std::optional<EventId> session = {}) {
    shelf.try_emplace(event.id, Held<Record>{event.pubkey, event.created_at, std::move(record), session});
}

}  // namespace

void Bag::add(const Event& event) {
    switch (event.kind) {
        case EventKind::RuleSystem: return shelve(rule_systems, event, read_rule_system(event));
        case EventKind::OpenChallenge: return shelve(entries, event, read_entry(event));
        case EventKind::Pairing: return shelve(pairings, event, read_pairing(event));
        case EventKind::DirectChallenge: return shelve(challenges, event, read_challenge(event));
        case EventKind::GameSession: return shelve(sessions, event, read_session(event));
        case EventKind::Attestation: return shelve(attestations, event, read_attestation(event));
        case EventKind::Ply: return shelve(plies, event, read_ply(event), intended_session(event));
        case EventKind::Conclusion: return shelve(conclusions, event, read_conclusion(event), intended_session(event));
    }
    others.insert(event.id);
}

void Bag::merge(Bag&& other) {
    std::apply([&](auto... shelf) { ((this->*shelf).merge(other.*shelf), ...); }, shelves);
}

bool Bag::contains(const EventId& id) const {
    return std::apply([&](auto... shelf) { return ((this->*shelf).contains(id) || ...); }, shelves);
}

std::size_t Bag::size() const {
    return std::apply([&](auto... shelf) { return ((this->*shelf).size() + ...); }, shelves);
}

}  // namespace sanki::nostr
