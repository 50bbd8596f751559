#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/position/position.hpp"
#include "engine/session/clock.hpp"
#include "engine/session/hex.hpp"
#include "engine/session/verdict.hpp"

namespace sanki {

inline constexpr std::size_t candidate_cap = 8;  ///< SEL-4
inline constexpr int repetition_count = 3;       ///< HIST-3
inline constexpr int move_limit = 100;           ///< HIST-2
inline constexpr int move_cap = 600;             ///< HIST-5
inline constexpr int max_step = move_cap / 2;    ///< SLOT-3

/// MODEL-1. The engine expects two different players, `first` to move (MODEL-2) and a valid time control.
struct Terms {
    EventId id;
    BySeat<PublicKey> players;
    std::optional<PublicKey> timestamper;
    TimeControl time_control;
    Position position;
    Instant start;

    std::optional<Seat> seat_of(const PublicKey& key) const {
        for (const Seat seat : seats) {
            if (players[seat] == key) return seat;
        }
        return std::nullopt;
    }
};

struct Ply {
    EventId id;
    PublicKey signer;
    EventId session;
    std::int64_t step = 1;
    bool draw = false;
    std::string content;
    Instant created_at;
};

struct Attestation {
    EventId id;
    PublicKey signer;
    EventId attests;
    Instant created_at;
};

/// What a Conclusion says, which need not be a possible verdict (CONCL-3).
struct Claim {
    std::string status;
    Scores scores;

    static Claim of(const Verdict& verdict) { return {std::string(name(verdict.status)), verdict.scores()}; }
    friend bool operator==(const Claim&, const Claim&) = default;
};

struct Conclusion {
    EventId id;
    PublicKey signer;
    EventId session;
    Claim claim;
    Instant created_at;
};

/// The terms and the published events that a verdict depends on (MODEL-6).
struct Session {
    Terms terms;
    std::vector<Ply> plies;
    std::vector<Attestation> attestations;
};

/// The seat and the step of half-move n, counted from 1 (SLOT-2).
constexpr Seat seat_on_move(std::int64_t half_move) { return half_move % 2 == 1 ? Seat::First : Seat::Second; }
constexpr std::int64_t step_of(std::int64_t half_move) { return (half_move + 1) / 2; }
constexpr std::int64_t half_move_of(Seat seat, std::int64_t step) { return (2 * step) - (seat == Seat::First ? 1 : 0); }

/// The seat on move once a chain has `length` Plies.
constexpr Seat seat_after(std::size_t length) { return length % 2 == 0 ? Seat::First : Seat::Second; }

}  // namespace sanki
