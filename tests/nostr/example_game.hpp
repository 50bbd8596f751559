#pragma once

#include "suite/systems/nostr/scripted_game.hpp"

namespace sanki::nostr {

inline constexpr Instant example_start = instant(1'700'000'000);

/// Chess walks into the shortest mate, given by ōgi's princess, and both players conclude. examples/game.jsonl is the
/// attested one.
inline Publication example_game(bool attested = false) {
    Publication game =
        publish_script({{{Variant::Chess, Variant::Ogi}}, "f2f3 e7e5 g2g5? g2g4 d8h4", attested, 8, example_start});
    const Claim mate = Claim::of(Verdict::loss(Seat::First, Status::Checkmate));
    game.conclude(Seat::Second, mate, example_start + Seconds{52});
    game.conclude(Seat::First, mate, example_start + Seconds{55});
    return game;
}

inline std::string as_lines(const std::vector<std::string>& texts) {
    std::string lines;
    for (const std::string& text : texts) lines += text + '\n';
    return lines;
}

}  // namespace sanki::nostr
