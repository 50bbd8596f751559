#include <algorithm>
#include <limits>

#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/session_rules.hpp"

namespace sanki::model {
namespace {

const PublicKey& key_of(const Terms& terms, Side side) {
    return terms.players[side == Side::First ? Seat::First : Seat::Second];
}

}  // namespace

std::string_view bytes_of(const EventId& id) {
    return {reinterpret_cast<const char*>(id.bytes.data()), id.bytes.size()};
}

bool is_smaller_id(std::string_view left, std::string_view right) {
    return std::ranges::lexicographical_compare(left, right, [](char one, char another) {
        if (planted("ids-compared-signed")) return static_cast<signed char>(one) < static_cast<signed char>(another);
        return static_cast<unsigned char>(one) < static_cast<unsigned char>(another);
    });
}

Instant anchor_after(Instant anchor, Instant timing) {
    return planted("premove-pulls-anchor-back") ? timing : std::max(anchor, timing);
}

Seconds time_since(Instant anchor, Instant at) { return std::max(Seconds{0}, at - anchor); }

Seconds charge_for(Instant anchor, Instant timing) {
    const Seconds spent = time_since(anchor, timing);
    return planted("long-think-free") && spent.count() > std::numeric_limits<std::int32_t>::max() ? Seconds{0} : spent;
}

Events::Events(const Session& session, Position initial) : terms_(&session.terms), initial_(std::move(initial)) {
    for (const Attestation& attestation : session.attestations) note(attestation);
    for (const Ply& ply : session.plies) {
        if (ply.session == terms_->id || planted("other-session-ply-counts")) slots_.emplace(slot_of(ply), &ply);
    }
    if (!planted("other-session-fills-empty-slot")) return;
    for (const Ply& ply : session.plies) {
        if (!slots_.contains(slot_of(ply))) slots_.emplace(slot_of(ply), &ply);
    }
}

/// SLOT-1
Events::Slot Events::slot_of(const Ply& ply) const {
    if (side_of(ply.signer)) return {ply.signer, ply.step};
    if (planted("stranger-plays-first")) return {key_of(*terms_, Side::First), ply.step};
    if (planted("stranger-plays-second")) return {key_of(*terms_, Side::Second), ply.step};
    if (planted("stranger-step-names-half-move")) {
        return {key_of(*terms_, side_of_half_move(static_cast<std::size_t>(ply.step))), (ply.step + 1) / 2};
    }
    return {ply.signer, ply.step};
}

/// TIME-2 to TIME-4
void Events::note(const Attestation& attestation) {
    const bool by_player = planted("player-attestation-counts") && side_of(attestation.signer);
    const bool counts = terms_->timestamper ? attestation.signer == *terms_->timestamper || by_player
                                            : planted("self-timed-reads-attestations");
    const Instant dated = attestation.created_at;
    if (!counts || (planted("early-attestation-skipped") && dated < terms_->start)) return;
    Instant& timing = attested_.try_emplace(attestation.attests, dated).first->second;
    timing = planted("latest-attestation-wins") ? std::max(timing, dated) : std::min(timing, dated);
}

std::optional<Side> Events::side_of(const PublicKey& key) const {
    for (const Side side : both_sides) {
        if (key == key_of(*terms_, side)) return side;
    }
    return std::nullopt;
}

std::optional<Instant> Events::timing_of(const EventId& id, Instant created_at) const {
    if (const auto found = attested_.find(id); found != attested_.end()) return found->second;
    if (terms_->timestamper && !planted("pending-falls-back")) return std::nullopt;
    if (planted("instants-32-bit")) return instant(static_cast<std::uint32_t>(unix_seconds(created_at)));
    return created_at;
}

/// TIME-7
bool Events::takes_part(Instant timing, Instant cutoff) const {
    if (planted("start-exclusive") && timing == terms_->start) return false;
    if (planted("attested-cutoff-exclusive") && terms_->timestamper && timing == cutoff) return false;
    return terms_->start <= timing && timing <= cutoff;
}

std::vector<Candidate> Events::candidates(std::size_t half_move, Instant cutoff) const {
    const auto step = static_cast<std::int64_t>((half_move + 1) / 2);
    const auto [begin, end] = slots_.equal_range({key_of(*terms_, side_of_half_move(half_move)), step});
    std::vector<Candidate> found;
    for (auto entry = begin; entry != end; ++entry) {
        const Ply& ply = *entry->second;
        const auto timing = timing_of(ply.id, ply.created_at);
        if (timing && takes_part(*timing, cutoff)) found.push_back({bytes_of(ply.id), *timing, &ply});
    }
    return found;
}

}  // namespace sanki::model
