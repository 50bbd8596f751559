#include "engine/nostr/judgement.hpp"

#include "engine/nostr/slots.hpp"

namespace sanki::nostr {
namespace {

template <class Record>
const EventId* named_session(const Held<Record>& event) {
    return event.session ? &*event.session : nullptr;
}

const EventId* attested_event(const Held<AttestationRecord>& event) {
    return event.record ? &event.record->attests : nullptr;
}

}  // namespace

std::string_view name(GameState state) {
    constexpr std::array<std::string_view, 6> names{"concluded",  "open",       "pending",
                                                    "unverified", "superseded", "non_conforming"};
    return names[static_cast<std::size_t>(state)];
}

GameState Game::state() const {
    switch (state_of(standing)) {
        case State::NonConforming: return GameState::NonConforming;
        case State::Pending: return GameState::Pending;
        case State::Unverified: return GameState::Unverified;
        case State::Conforming: break;
    }
    if (superseded_by != nullptr) return GameState::Superseded;
    return outcome ? GameState::Concluded : GameState::Open;
}

Judgement::Judgement(const Bag& bag, const Told& told, Doubt doubt)
    : bag_(&bag),
      told_(&told),
      doubt_(std::move(doubt)),
      plies_(bag.plies, named_session),
      claims_(bag.conclusions, named_session),
      attestations_(bag.attestations, attested_event) {}

tl::expected<Judgement, NoVerdict> Judgement::of(const Bag& bag, const Told& told, Doubt doubt) {
    Judgement judgement(bag, told, std::move(doubt));
    for (const Slot& slot : slots_in_order(bag)) {
        judgement.settle_slot(slot);
        for (const auto* session : slot) {
            if (!judgement.judge_conclusions(session->first)) return tl::unexpected(NoVerdict::Inconsistent);
        }
    }
    // What is left belongs to no Game Session of the bag.
    for (const auto& conclusion : bag.conclusions) {
        if (!judgement.conclusions_.contains(conclusion.first)) {
            judgement.conclusions_[conclusion.first].standing = judgement.standing_of(conclusion);
        }
    }
    for (const auto& challenge : bag.challenges) judgement.judge_founding(challenge.first);
    for (const auto& pairing : bag.pairings) judgement.judge_founding(pairing.first);
    return judgement;
}

Checked<Instant> Judgement::timing_of(const EventId& id, std::int64_t created_at,
                                      const Designation& designation) const {
    const auto* timestamper = std::get_if<PublicKey>(&designation);
    const auto doubt_of = [&](std::int64_t timing) { return doubt_ ? doubt_(id, designation, timing) : conforming; };
    if (timestamper == nullptr) {
        if (const Standing doubt = doubt_of(created_at)) return tl::unexpected(*doubt);
        if (told_->accepted && !told_->accepted->contains(id)) return tl::unexpected(Cause::NotAccepted);
        if (created_at >= time_limit) return tl::unexpected(Cause::TimeOutOfRange);
        return instant(created_at);
    }
    std::int64_t earliest = time_limit;
    for (const auto* attestation : attestations_of(id)) {
        if (attestation->second.signer == *timestamper) earliest = std::min(earliest, attestation->second.created_at);
    }
    if (earliest == time_limit) return tl::unexpected(Cause::NotAttested);
    if (const Standing doubt = doubt_of(earliest)) return tl::unexpected(*doubt);
    return instant(earliest);
}

std::string_view Judgement::state_of_conclusion(const EventId& id) const {
    const Standing standing = conclusions_.at(id).standing;
    if (!standing && games_.at(*bag_->conclusions.at(id).session).outcome->id == id) return "canonical";
    return name(state_of(standing));
}

}  // namespace sanki::nostr
