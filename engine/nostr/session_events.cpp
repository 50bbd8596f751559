#include "engine/nostr/judgement.hpp"

namespace sanki::nostr {
namespace {

/// PLY-2, PLY-3
Standing check_people(const Held<PlyRecord>& ply, const Lineup& lineup) {
    const auto seat = lineup.seat_of(ply.signer);
    if (!seat) return Cause::PlyByStranger;
    return ply.record->opponent == lineup.players[opponent(*seat)] ? conforming : Cause::BadPlyOpponent;
}

/// C3425-3 to C3425-5
Standing check_people(const Held<ConclusionRecord>& conclusion, const Lineup& lineup) {
    const ConclusionRecord& record = *conclusion.record;
    if (!lineup.seat_of(conclusion.signer)) return Cause::ConclusionByStranger;
    const auto seat = lineup.seat_of(record.keys[0]);
    if (!record.keys_are_players || !seat || !lineup.seat_of(record.keys[1])) return Cause::BadConclusionPlayers;
    return record.seat == seat ? conforming : Cause::BadConclusionSeats;
}

/// MAP-2, MAP-3. The kernel itself deals with the start, and with timing in attested mode.
bool goes_to_kernel(Standing standing) {
    return !standing || standing == Cause::PlyBeforeStart || standing == Cause::ConclusionBeforeStart ||
           standing == Cause::NotAttested;
}

/// MAP-4
Instant kernel_date(std::int64_t created_at) { return instant(std::min(created_at, time_limit - 1)); }

}  // namespace

/// Lines 1 to 7 of C3425-17, which PLY-10 follows too.
template <class Record>
Standing Judgement::check_in_session(const Shelved<Record>& event, Cause without_game, Cause before_start) const {
    const auto& [id, held] = event;
    if (!held.record) return held.record.error();

    const auto found = games_.find(*held.session);
    if (found == games_.end()) return bag_->contains(*held.session) ? without_game : Cause::SessionAbsent;
    const Game& game = found->second;
    const GameState state = game.state();
    if (state == GameState::NonConforming || state == GameState::Superseded) return without_game;

    const SessionRecord& session = *find_record(bag_->sessions, *held.session);
    if (const Standing people = check_people(held, session.lineup)) return people;
    const auto timing = timing_of(id, held.created_at, session.terms.designation);
    if (!timing) return timing.error();
    if (state == GameState::Pending) return Cause::SessionPending;
    if (*timing < *game.start) return before_start;
    return state == GameState::Unverified ? Cause::SessionUnverified : conforming;
}

Standing Judgement::standing_of(const Shelved<PlyRecord>& ply) const {
    return check_in_session(ply, Cause::PlyWithoutGame, Cause::PlyBeforeStart);
}

/// Its claim is not looked at.
Standing Judgement::standing_of(const Shelved<ConclusionRecord>& conclusion) const {
    return check_in_session(conclusion, Cause::ConclusionWithoutGame, Cause::ConclusionBeforeStart);
}

MappedSession Judgement::map_session(const EventId& id) const {
    const SessionRecord& record = *find_record(bag_->sessions, id);
    MappedSession mapped;
    Session& session = mapped.session;
    const auto* timestamper = std::get_if<PublicKey>(&record.terms.designation);
    session.terms = {.id = id,
                     .players = record.lineup.players,
                     .timestamper = timestamper != nullptr ? std::optional(*timestamper) : std::nullopt,
                     .time_control = proposal_of(record)->time_control,
                     .position = initial_position(*record.pairing),
                     .start = *games_.at(id).start};
    const auto map_attestations = [&](const EventId& attested) {
        if (timestamper == nullptr) return;
        for (const auto* attestation : attestations_of(attested)) {
            const auto& [attestation_id, held] = *attestation;
            if (held.signer != *timestamper) continue;
            session.attestations.push_back({attestation_id, held.signer, attested, instant(held.created_at)});
        }
    };
    for (const auto* ply : plies_of(id)) {
        const auto& [ply_id, held] = *ply;
        if (!goes_to_kernel(standing_of(*ply)) || held.record->step > std::uint64_t{max_step}) continue;
        session.plies.push_back({ply_id, held.signer, id, static_cast<std::int64_t>(held.record->step),
                                 held.record->draw, held.record->content, kernel_date(held.created_at)});
        map_attestations(ply_id);
    }
    for (const auto* conclusion : conclusions_of(id)) {
        const auto& [conclusion_id, held] = *conclusion;
        if (!goes_to_kernel(standing_of(*conclusion))) continue;
        mapped.conclusions.push_back(
            {conclusion_id, held.signer, id, *held.record->claim(), kernel_date(held.created_at)});
        map_attestations(conclusion_id);
    }
    return mapped;
}

/// C3425-17 and C3425-15. False if the replay is inconsistent.
bool Judgement::judge_conclusions(const EventId& session) {
    for (const auto* conclusion : conclusions_of(session)) {
        conclusions_[conclusion->first].standing = standing_of(*conclusion);
    }
    Game& game = games_.at(session);
    if (!game.is_canonical() || conclusions_of(session).empty()) return true;

    const MappedSession mapped = map_session(session);
    const Replay replay(mapped.session);
    const auto canonical = select_conclusion(replay, mapped.conclusions);
    if (!canonical) return false;
    game.outcome = *canonical;
    for (const Conclusion& conclusion : mapped.conclusions) {
        if (const auto ruling = check_conclusion(replay, conclusion)) {
            conclusions_[conclusion.id] = {ruling->conforming ? conforming : Cause::WrongClaim, *ruling};
        }
    }
    return true;
}

}  // namespace sanki::nostr
