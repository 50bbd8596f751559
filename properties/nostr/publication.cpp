#include "properties/nostr/publication.hpp"

#include <algorithm>

namespace sanki::nostr {

Publication::Publication(const Session& plain, const Publisher& publisher)
    : plain_(plain.terms), publisher_(publisher), signed_{plain.terms, {}, {}} {
    signed_.terms.players = publisher.cast.player_keys();
    if (plain_.timestamper) signed_.terms.timestamper = publisher.cast.timestamper->key();
    found();
    for (Ply ply : plain.plies) {
        const EventId plain_id = ply.id;
        const Signer& signer = actor_for(ply.signer);
        const Seat addressee = opponent(plain_.seat_of(ply.signer).value_or(Seat::First));
        ply.signer = signer.key();
        ply.session = session_for(ply.session);
        ply.id = publish(compose_ply(ply.session, signed_.terms.players[addressee], ply.step, ply.content, ply.draw),
                         signer, ply.created_at);
        attest(plain_id, ply.id, plain.attestations);
        signed_.plies.push_back(std::move(ply));
    }
}

void Publication::found() {
    const Cast& cast = publisher_.cast;
    const Match match{cast.terms(plain_.timestamper.has_value()), plain_.time_control, cast.player_keys(),
                      plain_.position.pairing};
    const Instant proposed = std::max(plain_.start - Seconds{10}, instant(0));
    const Deadline deadline{static_cast<std::uint64_t>(unix_seconds(plain_.start)) + 110};
    const Seat challenger = publisher_.challenger;
    const auto enter = [&](Seat seat) {
        return publish(compose_entry(match, seat, cast.matchmaker->key(), deadline), *cast.players[seat], proposed);
    };
    const EventId founding =
        publisher_.paired
            ? publish_timed(compose_pairing(match, {enter(Seat::First), enter(Seat::Second)}, deadline),
                            *cast.matchmaker, proposed)
            : publish(compose_challenge(match, challenger, deadline), *cast.players[challenger], proposed);
    const EventKind kind = publisher_.paired ? EventKind::Pairing : EventKind::DirectChallenge;
    signed_.terms.id =
        publish_timed(compose_session(match, founding, kind), *cast.players[opponent(challenger)], plain_.start);
}

EventId Publication::conclude(const Conclusion& plain, std::span<const Attestation> attestations) {
    const Signer& signer = actor_for(plain.signer);
    const EventId session = session_for(plain.session);
    const EventId id =
        publish(compose_conclusion(session, signed_.terms.players, plain.claim), signer, plain.created_at);
    conclusions_.push_back({id, signer.key(), session, plain.claim, plain.created_at});
    attest(plain.id, id, attestations);
    return id;
}

EventId Publication::conclude(Seat signer, const Claim& claim, Instant cutoff) {
    std::vector<Attestation> attestations;
    if (plain_.timestamper) attestations.push_back({{}, *plain_.timestamper, {}, cutoff});
    const Conclusion plain{{}, plain_.players[signer], plain_.id, claim, cutoff};
    return conclude(plain, attestations);
}

const Signer& Publication::actor_for(const PublicKey& plain) const {
    const auto seat = plain_.seat_of(plain);
    return seat ? *publisher_.cast.players[*seat] : *publisher_.cast.strangers[Seat::First];
}

EventId Publication::publish(Event event, const Signer& signer, Instant created_at) {
    event.created_at = unix_seconds(created_at);
    event.pubkey = signer.key();
    // Equal events of the plain session are different events, so each starts from a nonce of its own.
    if (needs_work(event.kind)) mine(event, publisher_.difficulty, events_.size() << 20);
    seal(event, signer);
    return events_.emplace_back(std::move(event)).id;
}

EventId Publication::publish_timed(Event event, const Signer& signer, Instant timing) {
    const EventId id = publish(std::move(event), signer, timing);
    if (plain_.timestamper) publish(compose_attestation(id, std::nullopt), *publisher_.cast.timestamper, timing);
    return id;
}

void Publication::attest(const EventId& plain, const EventId& real, std::span<const Attestation> attestations) {
    for (const Attestation& attestation : attestations) {
        if (attestation.attests != plain) continue;
        const bool is_designated = attestation.signer == plain_.timestamper;
        const Signer& signer = is_designated ? *publisher_.cast.timestamper : actor_for(attestation.signer);
        const EventId id = publish(compose_attestation(real, signed_.terms.id), signer, attestation.created_at);
        signed_.attestations.push_back({id, signer.key(), real, attestation.created_at});
    }
}

JudgeRequest Publication::request() const {
    JudgeRequest request;
    for (const Event& event : events_) request.events.push_back(to_text(event));
    return request;
}

}  // namespace sanki::nostr
