#pragma once

#include <array>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <variant>
#include <vector>

#include "engine/nostr/cause.hpp"
#include "engine/nostr/event.hpp"
#include "engine/session/session.hpp"

// What is kept of each kind of event, and the rules that can be checked from the event alone.
namespace sanki::nostr {

template <class T>
using Checked = tl::expected<T, Cause>;

using RelayUrl = std::string;
/// The timing relay of a self-timed session, or the timestamper of an attested one (MATCH-3).
using Designation = std::variant<RelayUrl, PublicKey>;

/// MATCH-1 to MATCH-3
struct MatchTerms {
    std::string game;
    EventId rules;
    Designation designation;

    friend bool operator==(const MatchTerms&, const MatchTerms&) = default;
};

/// Who sits where, and plays what (PAIR-3).
struct Lineup {
    BySeat<PublicKey> players;
    BySeat<std::string> variants;

    std::optional<Seat> seat_of(const PublicKey& key) const;
    friend bool operator==(const Lineup&, const Lineup&) = default;
};

/// An `accept_until` or a `found_until`, which may have 19 digits.
struct Deadline {
    std::uint64_t unix_time = 0;

    bool admits(Instant timing) const { return static_cast<std::uint64_t>(unix_seconds(timing)) <= unix_time; }
};

/// What a challenge or a Pairing proposes.
struct Proposal {
    MatchTerms terms;
    TimeControl time_control;
    Deadline deadline;
};

/// The variants that a challenge asks for, as its signer sees them. An empty one is left open.
struct Wishes {
    std::string own;
    std::string opponent;

    bool granted_by(const Lineup& lineup, Seat signer) const;
};

/// RS-1 to RS-3
struct RuleSystemRecord {
    std::string game;
};
Checked<RuleSystemRecord> read_rule_system(const Event& event);

struct RematchLink {
    EventId rematch_of;
    EventId concluded_by;
};

/// DC-1 to DC-7
struct ChallengeRecord {
    Proposal proposal;
    PublicKey opponent;
    Wishes wishes;
    std::optional<Seat> seat;
    std::optional<RematchLink> rematch;
};
Checked<ChallengeRecord> read_challenge(const Event& event);

/// OC-1, OC-2
struct EntryRecord {
    Proposal proposal;
    PublicKey matchmaker;
    Wishes wishes;
};
Checked<EntryRecord> read_entry(const Event& event);

/// PAIR-1 to PAIR-4
struct PairingRecord {
    Proposal proposal;
    std::array<EventId, 2> entries;
    Lineup lineup;
};
Checked<PairingRecord> read_pairing(const Event& event);

/// GS-1 to GS-4
struct SessionRecord {
    EventId founding;
    EventKind founding_kind{};
    MatchTerms terms;
    Lineup lineup;
    std::optional<Instant> start_at;
    /// Set if the variants are Sanki's and the content is their initial position (GS-8).
    std::optional<Pairing> pairing;
};
Checked<SessionRecord> read_session(const Event& event);

/// PLY-1 and PLY-4 to PLY-7
struct PlyRecord {
    std::uint64_t step = 1;
    std::string content;
    bool draw = false;
    /// Nothing if its `p` tags break PLY-3 in any session.
    std::optional<PublicKey> opponent;
};
Checked<PlyRecord> read_ply(const Event& event);

/// ATT-1, ATT-2 and STAMP-5
struct AttestationRecord {
    EventId attests;
    std::vector<EventId> sessions;  ///< Those that it names as ATT-5 asks.
};
Checked<AttestationRecord> read_attestation(const Event& event);

/// C3425-1, C3425-6 and C3425-7. What is left to compare with the session is told by the keys of its results.
struct ConclusionRecord {
    std::string status;
    std::array<PublicKey, 2> keys;
    std::uint8_t score = 0;         ///< That of `keys[0]`.
    bool keys_are_players = false;  ///< Its `p` tags are two, marked `player`, and so name `keys`.
    std::optional<Seat> seat;       ///< That of `keys[0]`, if its `seat` tags seat the two keys.

    /// MAP-1. Nothing without `seat`.
    std::optional<Claim> claim() const;
};
Checked<ConclusionRecord> read_conclusion(const Event& event);

/// The session that a Ply or a Conclusion is meant for, read leniently so that a malformed one can be reported
/// with its game. For one that passes PLY-1 or C3425-1 it is the `game_session` tag.
std::optional<EventId> intended_session(const Event& event);

}  // namespace sanki::nostr
