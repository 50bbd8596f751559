#include "suite/systems/kernel/small_sessions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/session/replay.hpp"
#include "suite/systems/kernel/authoring/casting.hpp"

namespace sanki {
namespace {

constexpr Instant small_start = instant(1000);
constexpr std::string_view small_pieces = "Ra1 Nb6 Rc7 Kd1 kh8 pd5 pf5 ph5";
/// For each slot, the move of a legal Ply at an even instant and at an odd one. Each is legal after any that come
/// before it, and `a1a8` mates.
constexpr std::array<std::array<std::string_view, 2>, 4> small_moves{
    {{"d1e1", "d1c1"}, {"f5f4", "h5h4"}, {"a1a8", "a1a2"}, {"h8g8", "d5d4"}}};

struct PlyKind {
    std::int64_t half_move;
    std::int64_t since_start;
    bool is_legal;
    bool draw;
};

std::vector<PlyKind> ply_kinds(const SmallScope& scope) {
    std::vector<PlyKind> kinds;
    for (std::int64_t half_move = 1; half_move <= std::ssize(small_moves); ++half_move) {
        for (std::int64_t at = 0; at < static_cast<std::int64_t>(scope.instants); ++at) {
            for (const bool is_legal : {true, false}) {
                for (const bool draw : {false, true}) kinds.push_back({half_move, at, is_legal, draw});
            }
        }
    }
    return kinds;
}

/// The claim that comes nearest to being right: a win on time for a resignation, and a resignation for anything else.
Claim wrong_claim(Seat invoker, const Verdict& verdict) {
    return Claim::of(verdict.status == Status::Resignation ? Verdict::loss(opponent(invoker), Status::Timeout)
                                                           : Verdict::loss(invoker, Status::Resignation));
}

class SmallSessionMaker {
  public:
    SmallSessionMaker(const SmallScope& scope, const authoring::Casting& casting, bool is_attested, bool ids_fall)
        : scope_(scope), casting_(casting), ids_fall_(ids_fall) {
        blank_.name = fmt::format("{}/{}/ids-{}/", casting.pairing_label(), is_attested ? "attested" : "self-timed",
                                  ids_fall ? "fall" : "rise");
        blank_.session.terms = {EventId::filled(0x55),
                                {{PublicKey::filled(0x0a), PublicKey::filled(0x14)}},
                                is_attested ? std::optional(PublicKey::filled(0x63)) : std::nullopt,
                                {{Seconds{1}, {}, {}}},
                                casting.position(small_pieces),
                                small_start};
        for (std::uint64_t at = 0; at <= scope.instants; ++at) blank_.cutoffs.push_back(small_start + Seconds(at));
    }

    SmallSession make(const std::vector<PlyKind>& plies) const {
        SmallSession small = blank_;
        for (const PlyKind& ply : plies) add_ply(small, ply);
        small.name = plies.empty() ? small.name + "no-ply" : small.name.substr(0, small.name.size() - 1);
        add_conclusions(small);
        return small;
    }

  private:
    EventId id_for(std::uint8_t kind, std::size_t place, Instant timing) const {
        EventId id;
        id.bytes[0] = kind;
        id.bytes[1] = static_cast<std::uint8_t>(ids_fall_ ? 0xff - place : place);
        id.bytes[2] = static_cast<std::uint8_t>((timing - small_start).count());
        return id;
    }

    /// Times an event, and gives its created_at. That of an attested event runs against its timing.
    static Instant stamp(Session& session, const EventId& event, Instant timing) {
        if (!session.terms.timestamper) return timing;
        EventId id = event;
        id.bytes[0] = static_cast<std::uint8_t>(~id.bytes[0]);
        session.attestations.push_back({id, *session.terms.timestamper, event, timing});
        return small_start + Seconds{100} - (timing - small_start);
    }

    void add_ply(SmallSession& small, const PlyKind& ply) const {
        Session& session = small.session;
        const Seat seat = seat_on_move(ply.half_move);
        const Instant timing = small_start + Seconds{ply.since_start};
        const EventId id = id_for(0xa0, session.plies.size(), timing);
        const std::string_view move = ply.is_legal ? small_moves[ply.half_move - 1][ply.since_start % 2] : "a1b2";
        session.plies.push_back({id, session.terms.players[seat], session.terms.id, step_of(ply.half_move), ply.draw,
                                 casting_.content(move), stamp(session, id, timing)});
        small.name += fmt::format("{}{}-{}-at-{}{}.", seat == Seat::First ? 'F' : 'S', step_of(ply.half_move), move,
                                  ply.since_start, ply.draw ? "-draw" : "");
    }

    void add_conclusions(SmallSession& small) const {
        const Session played = small.session;
        const Replay replay(played);
        for (std::size_t place = 0; place < scope_.conclusions; ++place) {
            std::vector<SmallConclusion>& choices = small.conclusions.emplace_back();
            for (const Instant timing : small.cutoffs) {
                const EventId id = id_for(0xc0, place, timing);
                const Instant created_at = stamp(small.session, id, timing);
                for (const Seat invoker : seats) {
                    const Verdict verdict = replay.verdict_at(invoker, timing).value();
                    for (const bool is_right : {true, false}) {
                        const Claim claim = is_right ? Claim::of(verdict) : wrong_claim(invoker, verdict);
                        choices.push_back({{id, played.terms.players[invoker], played.terms.id, claim, created_at},
                                           timing,
                                           is_right});
                    }
                }
            }
        }
    }

    SmallScope scope_;
    authoring::Casting casting_;
    bool ids_fall_;
    SmallSession blank_;
};

}  // namespace

void for_each_small_session(const SmallScope& scope, Pairing pairing,
                            const std::function<bool(const SmallSession&)>& visit) {
    const authoring::Casting casting{pairing[Seat::First], pairing[Seat::Second], Seat::First};
    std::vector<SmallSessionMaker> makers;
    for (const bool is_attested : {false, true}) {
        for (const bool ids_fall : {false, true}) makers.emplace_back(scope, casting, is_attested, ids_fall);
    }
    const std::vector<PlyKind> kinds = ply_kinds(scope);
    for_each_multiset(kinds.size(), scope.plies, [&](const std::vector<std::size_t>& chosen) {
        std::vector<PlyKind> plies;
        plies.reserve(chosen.size());
        for (const std::size_t kind : chosen) plies.push_back(kinds[kind]);
        return std::ranges::all_of(makers, [&](const SmallSessionMaker& maker) { return visit(maker.make(plies)); });
    });
}

void for_each_multiset(std::size_t kinds, std::size_t most,
                       const std::function<bool(const std::vector<std::size_t>&)>& visit) {
    // An odometer whose digits never fall from left to right.
    for (std::vector<std::size_t> chosen; chosen.size() <= most && visit(chosen);) {
        const auto turning = std::ranges::find(chosen, kinds - 1);
        if (turning == chosen.begin()) {
            chosen.assign(chosen.size() + 1, 0);
        } else {
            std::fill(turning - 1, chosen.end(), *(turning - 1) + 1);
        }
    }
}

}  // namespace sanki
