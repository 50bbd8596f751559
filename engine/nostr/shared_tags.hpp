#pragma once

#include "engine/nostr/records.hpp"

// The rules that several kinds share (events.md, section 3).
namespace sanki::nostr {

using KeyPair = std::array<PublicKey, 2>;

/// POW-2 to POW-4
Standing check_work(const Event& event);

/// MATCH-1
Checked<std::string> read_game(const Event& event);

/// MATCH-1 to MATCH-3
Checked<MatchTerms> read_match_terms(const Event& event);

/// MATCH-4
Checked<TimeControl> read_time_control(const Event& event);

/// The keys of exactly two `p` tags marked `player`, if they differ.
std::optional<KeyPair> read_players(const Event& event);

/// The seat of `players[0]`, if exactly two `seat` tags give each of the two a different seat.
std::optional<Seat> read_seating(const Event& event, const KeyPair& players);

/// PAIR-3
std::optional<Lineup> read_lineup(const Event& event, const KeyPair& players);

}  // namespace sanki::nostr
