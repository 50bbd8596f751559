#include "properties/kernel/laws/editing.hpp"

#include "engine/position/move_list.hpp"
#include "engine/session/replay.hpp"

namespace sanki {
namespace {

EventId extreme_id(std::uint8_t filler, std::size_t serial) {
    EventId id = EventId::filled(filler);
    id.bytes[30] = static_cast<std::uint8_t>(serial >> 8);
    id.bytes[31] = static_cast<std::uint8_t>(serial);
    return id;
}

}  // namespace

std::optional<Instant> timing_in(const Session& session, const EventId& id, Instant created_at) {
    if (!session.terms.timestamper) return created_at;
    std::optional<Instant> timing;
    for (const Attestation& attestation : session.attestations) {
        const bool counts = attestation.attests == id && attestation.signer == session.terms.timestamper;
        if (counts && (!timing || attestation.created_at < *timing)) timing = attestation.created_at;
    }
    return timing;
}

EventId id_before_all(std::size_t serial) { return extreme_id(0x00, serial); }

EventId id_after_all(std::size_t serial) { return extreme_id(0xff, serial); }

void attest_at(Session& session, const EventId& id, Instant timing) {
    if (!session.terms.timestamper) return;
    session.attestations.push_back(
        {extreme_id(0xfe, session.attestations.size()), *session.terms.timestamper, id, timing});
}

void add_ply(Session& session, Ply ply, Instant timing) {
    ply.created_at = timing;
    attest_at(session, ply.id, timing);
    session.plies.push_back(std::move(ply));
}

bool add_next_ply(Session& session, Instant cutoff, Instant timing) {
    const Replay replay(session);
    const auto state = replay.state_at(cutoff);
    const auto* game = state ? std::get_if<Ongoing>(&state->end) : nullptr;
    if (game == nullptr || unix_seconds(timing) >= time_limit) return false;
    const std::vector<Move> moves = legal_moves(game->position);
    if (moves.empty()) return false;
    const Terms& terms = session.terms;
    add_ply(session,
            {id_before_all(session.plies.size()),
             terms.players[seat_on_move(game->half_move)],
             terms.id,
             step_of(game->half_move),
             true,
             to_content(moves.front()),
             {}},
            timing);
    return true;
}

}  // namespace sanki
